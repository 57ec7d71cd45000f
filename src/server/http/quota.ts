import { isIPv6 } from "node:net";
import type { Request } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** Whoever has one IPv6 address has its whole /64, so that is what counts. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes(".")) return address.replace(/^::ffff:/, "");
  const [head = [], tail = []] = address.split("::").map((half) => (half ? half.split(":") : []));
  const zeros = Array<string>(8 - head.length - tail.length).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** How often each address may do something. `duration` is in seconds. */
export class Quota {
  readonly #limiter: RateLimiterMemory;

  constructor(limit: { points: number; duration: number }) {
    this.#limiter = new RateLimiterMemory(limit);
  }

  /** Counts one use. False if there was none left. */
  spend(request: Request): Promise<boolean> {
    return this.#limiter.consume(networkOf(request.ip ?? "")).then(
      () => true,
      () => false,
    );
  }

  async isSpent(request: Request): Promise<boolean> {
    return (await this.#limiter.get(networkOf(request.ip ?? "")))?.remainingPoints === 0;
  }
}
