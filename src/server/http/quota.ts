import type { Request } from "express";
import ipaddr from "ipaddr.js";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Answer } from "../../protocol/failure.ts";

/** Whoever has one IPv6 address has its whole /64, so that is what counts. */
export function networkOf({ ip = "" }: Pick<Request, "ip">): string {
  // A proxy's header can hold any text.
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(":") : address.toString();
}

export interface Limit {
  readonly points: number;
  /** In seconds. */
  readonly duration: number;
}

/** How often something may be done under each key, which is mostly an address. */
export class Quota {
  readonly #limiter: RateLimiterMemory;

  constructor(limit: Limit) {
    this.#limiter = new RateLimiterMemory(limit);
  }

  /** False if there was not as much left. */
  spend(key: string, points = 1): Promise<boolean> {
    return this.#limiter.consume(key, points).then(
      () => true,
      () => false,
    );
  }

  async giveBack(key: string): Promise<void> {
    // If the period has ended meanwhile, there is nothing to give back to.
    if (await this.#limiter.get(key)) await this.#limiter.reward(key);
  }

  async isSpent(key: string): Promise<boolean> {
    return (await this.#limiter.get(key))?.remainingPoints === 0;
  }

  /** Does the work if there is a use left, and otherwise gives null. Only work that succeeds is counted. */
  async within<Result extends object>(
    key: string,
    work: () => Promise<Result | null>,
  ): Promise<Result | null> {
    let result: Result | null = null;
    try {
      // The use is taken first, so that requests that come together cannot pass the limit.
      if (await this.spend(key)) result = await work();
      return result;
    } finally {
      if (!result || isRefusal(result)) await this.giveBack(key);
    }
  }
}

/** Counts the newcomers from one address to whatever has that code. */
export function limitJoins(
  limit: Limit,
): <Result extends object>(
  request: Request,
  code: string,
  join: () => Answer<Result>,
) => Answer<Result> {
  const joins = new Quota(limit);
  return async (request, code, join) =>
    (await joins.within(`${networkOf(request)} ${code}`, join)) ?? refuse("too-many-joins");
}
