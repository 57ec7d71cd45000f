import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Sought } from "../../protocol/answers.ts";
import type { Answer } from "../../protocol/failure.ts";
import { type Enrolment, enrol } from "../ladder/careers.ts";
import type { Ticket } from "../ladder/queue.ts";
import { currentDuel } from "../ladder/seeking.ts";
import { PER_ADDRESS } from "../limits.ts";
import type { Holdings } from "../people/removals.ts";
import type { Caller } from "../people/streams.ts";
import { currentPayer } from "../storage/payer.ts";
import type { StoredCareer } from "../store/ratings.ts";
import type { Call } from "./handlers.ts";
import { networkOf, Quota } from "./quota.ts";

type From = Pick<Call<"", unknown, true>, "request" | "caller">;

/** Rated matches leave the rest of `--max-rooms` to other rooms. */
const SHARE_OF_ROOMS = 0.75;

export function idsOf({ id, holders, keys }: Caller): Pick<Ticket, "id" | "formerIds" | "payer"> {
  const formerIds = holders.filter((hash) => hash !== id && !keys.includes(hash));
  return { id, formerIds, payer: currentPayer() };
}

/** The way into rated play, which the ladder and the arenas share with its limits. */
export interface RatedGate {
  enrolled(from: From, wanted: Enrolment): Answer<StoredCareer>;
  /** Whoever is in a match is sent back to it, and does not `look` for another. */
  seeking(from: From, look: () => Answer<Sought>): Answer<Sought>;
}

export function createRatedGate({ people, directory }: Holdings): RatedGate {
  const { store } = people.services;
  const newCareers = new Quota(PER_ADDRESS.newPeople);
  const duels = new Quota(PER_ADDRESS.duels);
  return {
    enrolled: ({ request, caller }, wanted) =>
      enrol(
        people,
        caller,
        wanted,
        async (work) => (await newCareers.within(networkOf(request), work)) ?? refuse("too-fast"),
      ),

    async seeking({ request, caller }, look) {
      const current = await currentDuel(directory, store, caller.holders);
      if (isRefusal(current) || current.room) return current;
      if (await duels.isSpent(networkOf(request))) return refuse("too-many-rooms");
      if (await directory.isFull(SHARE_OF_ROOMS)) return refuse("server-full");
      const found = await look();
      if (!isRefusal(found) && found.room) await duels.spend(networkOf(request));
      return found;
    },
  };
}
