import { isRefusal } from "../../core/base/refusal.ts";
import type { Pool } from "../../protocol/schemas.ts";
import { QUEUE_ID } from "../colyseus/queue-room.ts";
import { arrangeDuel } from "../ladder/duels.ts";
import { LadderPages } from "../ladder/page.ts";
import type { Holdings } from "../people/removals.ts";
import type { Handlers } from "./handlers.ts";
import { idsOf, type RatedGate } from "./rated-gate.ts";

const poolOf = ({ language, key = "" }: Pool): string => `${language}:${key}`;

export function ladderHandlers(
  { directory, arenas: { services, now } }: Holdings,
  { enrolled, seeking }: RatedGate,
): Handlers<"ladder"> {
  const { store } = services;
  const pages = new LadderPages(store, now);
  return {
    open: ({ holders, withInput }) =>
      withInput(async ({ language }) => ({
        ...(await pages.view(language, holders)),
        room: await store.duellists.roomOf(holders),
      })),

    enrol: (call) =>
      call.withInput(async (wanted) => {
        const stored = await enrolled(call, wanted);
        return isRefusal(stored) ? stored : { ok: true };
      }),

    crowd: ({ caller, withInput }) =>
      withInput(async (pool) => {
        const queued = await directory.lookAtQueue(poolOf(pool), caller?.id ?? "");
        if (isRefusal(queued)) return queued;
        const playing = await store.duellists.count(pool.language);
        return { waiting: queued.waiting, playing, rival: pool.key ? queued.rival : null };
      }),

    seek: (call) =>
      call.withInput(({ bot, name, ...pool }) =>
        seeking(call, async () => {
          const { language } = pool;
          const stored = await enrolled(call, { language, name });
          if (isRefusal(stored)) return stored;
          const { holder, career } = stored;
          const [player, venue] = [
            { ...idsOf(call.caller), holder },
            { language, arena: null },
          ];
          if (bot) {
            const made = await arrangeDuel(services, venue, [player], now());
            return isRefusal(made) ? made : { room: made.code };
          }
          // Those who share a key have chosen each other, whatever their ratings.
          const strength = pool.key ? 0 : career.rating;
          const ticket = { pool: poolOf(pool), name: career.name, strength };
          return directory.call(QUEUE_ID, "wait", { ...player, ...venue, ...ticket });
        }),
      ),

    withdraw: ({ caller }) => directory.call(QUEUE_ID, "withdraw", caller.id),
  };
}
