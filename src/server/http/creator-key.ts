import { scryptSync, timingSafeEqual } from "node:crypto";
import type { Request } from "express";
import { refuse } from "../../core/base/refusal.ts";
import type { Decided, Person } from "../../core/person/person.ts";
import { changed } from "../../core/person/person.ts";
import type { Failure } from "../../protocol/failure.ts";
import { PER_ADDRESS, WRONG_KEYS_OF_A_PERSON } from "../limits.ts";
import { hashToken } from "../secrets.ts";
import { networkOf, Quota } from "./quota.ts";

/** A phone's keyboard adds a space, and may compose an accent in another way. */
const digestOf = (key: string): Buffer => Buffer.from(hashToken(key.trim().normalize()));

/** The key without which nobody creates anything. */
export class CreatorKey {
  readonly #digest: Buffer;
  /** What is stored for those who have entered it. It is slow to make, since a key may be a mere word. */
  readonly #print: string;
  readonly #tries = new Quota(PER_ADDRESS.wrongKeys);
  readonly #ownTries = new Quota(WRONG_KEYS_OF_A_PERSON);

  constructor(key: string) {
    this.#digest = digestOf(key);
    this.#print = scryptSync(this.#digest, "doedle creator key", 16).toString("hex");
  }

  isHeldBy({ creatorKeys }: Person): boolean {
    return creatorKeys.includes(this.#print);
  }

  giveTo(person: Person): Decided {
    return this.isHeldBy(person) ? [] : [changed({ creatorKeys: [this.#print] })];
  }

  /** A try is taken before the key is looked at, so that tries that come together cannot pass the limit. */
  async findFault(request: Request, person: string, typed: string): Promise<Failure | null> {
    const network = networkOf(request);
    if (!((await this.#ownTries.spend(person)) && (await this.#tries.spend(network))))
      return refuse("too-many-keys");
    if (!timingSafeEqual(digestOf(typed), this.#digest)) return refuse("wrong-creator-key");
    await Promise.all([this.#ownTries.giveBack(person), this.#tries.giveBack(network)]);
    return null;
  }
}
