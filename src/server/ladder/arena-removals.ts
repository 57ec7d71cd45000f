import { DAY_MS } from "../../core/base/dates.ts";
import { isRefusal } from "../../core/base/refusal.ts";
import type { Arena } from "../../core/ladder/arena.ts";
import type { LeagueStreams } from "../leagues/streams.ts";
import { forEachCode } from "../sweep.ts";
import { type ArenaStreams, arenaKey, fieldKey } from "./arenas.ts";

/** An arena is deleted this long after it was last held. */
export const ARENA_DAYS = 397;

/** Deletes whatever the arena's own stream says is gone. `fields` are keys that were there before it was read. */
export async function wipeArena(
  streams: ArenaStreams,
  code: string,
  { charter, edition, deleted }: Arena,
  fields: readonly string[],
): Promise<void> {
  const kept = charter && !deleted ? fieldKey({ code, edition }) : "";
  await streams.services.store.wipe(fields.filter((key) => key !== kept));
  if (charter && deleted) await streams.arenas.wipe(arenaKey(code), { type: "deleted" });
}

/** Finishes every removal that was cut short, and deletes the arenas that are old or have lost their league. */
export function sweepArenas(streams: ArenaStreams, leagues: LeagueStreams): Promise<void> {
  const isOrphaned = async ({ charter }: Arena): Promise<boolean> => {
    const league = charter?.league ? await leagues.open(charter.league) : null;
    return league !== null && isRefusal(league) && league.refused === "no-such-league";
  };
  const isOld = ({ endsAt }: Arena): boolean => endsAt < streams.now() - ARENA_DAYS * DAY_MS;
  return forEachCode(streams.services.store, { owner: "t", parts: "f" }, async (code, fields) => {
    const stored = await streams.arenas.read(arenaKey(code));
    const isDue = stored.charter && (isOld(stored) || (await isOrphaned(stored)));
    const arena = isDue ? await streams.submit(code, () => [{ type: "deleted" }]) : stored;
    if (isRefusal(arena)) throw new Error("An arena cannot be deleted.");
    await wipeArena(streams, code, arena, fields);
  });
}
