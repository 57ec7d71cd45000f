import { isRefusal } from "../../core/base/refusal.ts";
import { pairUp, type Seeker } from "../../core/ladder/pairing.ts";
import type { Sought } from "../../protocol/answers.ts";
import type { Answer, Failure } from "../../protocol/failure.ts";
import type { Payer } from "../storage/payer.ts";
import type { Player, Venue } from "./duels.ts";

/** How long a request waits for a match. A call between processes has to be answered within two seconds. */
const HOLD_MS = 1000;
/** Someone who asks again within this long has waited all along. */
const LAPSE_MS = 3000;

export interface Ticket extends Player, Venue, Pick<Seeker, "strength" | "avoids"> {
  readonly payer?: Payer;
  /** Only those in the same pool meet. */
  readonly pool: string;
  readonly name: string;
  /** The ids of those who were merged into this person, one of whom may still be waiting. */
  readonly formerIds: readonly string[];
}

interface Waiter {
  ticket: Ticket;
  readonly since: number;
  askedAt: number;
  /** Their match is being stored. */
  isTaken: boolean;
  /** The requests that are being held, one for each of their devices, and when each came. */
  readonly requests: Map<(answer: Sought | Failure) => void, number>;
}

type Arrange = (pair: readonly [Ticket, Ticket]) => Answer<{ code: string }>;

/**
 * Those who wait for a rated match. It is in memory only, and they keep asking, so a queue that is
 * lost fills again within a second. Only someone whose request is being held is paired.
 */
export class Queue {
  readonly #pools = new Map<string, Map<string, Waiter>>();
  readonly #arrange: Arrange;
  readonly #now: () => number;

  constructor(arrange: Arrange, now: () => number) {
    this.#arrange = arrange;
    this.#now = now;
  }

  get isEmpty(): boolean {
    return this.#pools.size === 0;
  }

  /** A person has one place in a pool, however many of their devices ask. */
  wait(ticket: Ticket): Answer<Sought> {
    for (const id of ticket.formerIds) this.withdraw(id);
    const now = this.#now();
    const pool = this.#pools.get(ticket.pool) ?? new Map<string, Waiter>();
    const fresh = { ticket, since: now, askedAt: now, isTaken: false, requests: new Map() };
    const waiter = Object.assign(pool.get(ticket.id) ?? fresh, { ticket, askedAt: now });
    this.#pools.set(ticket.pool, pool.set(ticket.id, waiter));
    return new Promise((resolve) => waiter.requests.set(resolve, now));
  }

  withdraw(person: string): void {
    for (const pool of this.#pools.values()) {
      const waiter = pool.get(person);
      if (waiter && !waiter.isTaken) this.#dismiss(waiter, { room: null });
    }
  }

  /** How many wait in a pool, and the name of one who is not the asker. */
  look(pool: string, asker: string): { waiting: number; rival: string | null } {
    const waiters = [...(this.#pools.get(pool)?.values() ?? [])];
    const other = waiters.find(({ ticket }) => ticket.id !== asker);
    return { waiting: waiters.length, rival: other?.ticket.name ?? null };
  }

  /** Call it several times a second. */
  tick(): void {
    const now = this.#now();
    for (const [name, pool] of this.#pools) {
      const ready = [...pool.values()].filter(({ isTaken, requests }) => !isTaken && requests.size);
      const seekers = ready.map((waiter) => {
        const { holder, entrant: id = holder, strength, avoids } = waiter.ticket;
        return { id, strength, avoids, waitedMs: now - waiter.since, waiter };
      });
      for (const [one, other] of pairUp(seekers)) void this.#match(one.waiter, other.waiter);
      for (const [person, { requests, askedAt, isTaken }] of pool) {
        for (const [answer, at] of requests) {
          if (now - at < HOLD_MS) continue;
          requests.delete(answer);
          answer({ room: null });
        }
        if (!isTaken && now - askedAt > LAPSE_MS) pool.delete(person);
      }
      if (pool.size === 0) this.#pools.delete(name);
    }
  }

  /** Everyone is told to ask again. */
  empty(): void {
    for (const pool of this.#pools.values())
      for (const waiter of pool.values()) this.#dismiss(waiter, { room: null });
  }

  async #match(...pair: [Waiter, Waiter]): Promise<void> {
    for (const waiter of pair) waiter.isTaken = true;
    const made = await this.#arrange([pair[0].ticket, pair[1].ticket]);
    for (const waiter of pair) this.#dismiss(waiter, isRefusal(made) ? made : { room: made.code });
  }

  #dismiss({ ticket, requests }: Waiter, answer: Sought | Failure): void {
    this.#pools.get(ticket.pool)?.delete(ticket.id);
    for (const resolve of requests.keys()) resolve(answer);
  }
}
