import { isIPv6 } from "node:net";
import type { Request } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { isRefusal } from "../../core/engine/refusal.ts";

/** Whoever has one IPv6 address has its whole /64, so that is what counts. */
export function networkOf({ ip: address = "" }: Request): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/, "");
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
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
      // If the period has ended meanwhile, there is nothing to give back to.
      if ((!result || isRefusal(result)) && (await this.#limiter.get(key)))
        await this.#limiter.reward(key);
    }
  }
}

/** Keeps codes from being found by trying. A stale link that is opened again and again is one try. */
export class WrongCodes {
  readonly #tries: Quota;
  readonly #repeats: Quota;

  constructor(limit: Limit) {
    this.#tries = new Quota(limit);
    this.#repeats = new Quota({ ...limit, points: 1 });
  }

  areTooMany(request: Request): Promise<boolean> {
    return this.#tries.isSpent(networkOf(request));
  }

  /** `code` is null for a text that cannot be one, from which nothing can be learnt. */
  async note(request: Request, code: string | null): Promise<void> {
    const network = networkOf(request);
    if (code && (await this.#repeats.spend(`${network} ${code}`))) await this.#tries.spend(network);
  }
}
