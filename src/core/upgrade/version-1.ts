import type { Stored } from "../base/stored.ts";
import { isSolved } from "../games/doedle/marks.ts";
import type { MatchForms } from "../match/form.ts";
import { describePack, preparePack } from "../room/pack.ts";
import type { RoomEvent } from "../room/state.ts";
import type { Pack } from "../words/pack.ts";
import { renameDeed } from "./version-2.ts";

/** Version 1 had one game, and kept these rules as constants. They must never change. */
const GAME = "doedle";
const RULES = { rows: 10, countInMs: 3000, suddenDeathMs: 90_000, suddenDeathWords: 3 };

/**
 * Returns a function that takes a room's stored events in order, and gives each in today's form.
 * Version 1 kept a pack's entries in its event; `onPack` gets them, to be stored apart.
 */
export function createUpgrader(
  games: MatchForms,
  onPack: (id: string, pack: Pack) => void,
): (event: Stored) => RoomEvent {
  let packs = 0;
  let ranked = false;

  function inMatch(event: Stored): Stored {
    if (event.type === "guessed" && !("points" in event)) {
      return { ...event, points: Number(!ranked && isSolved(event.marks)) };
    }
    if (event.deed) return renameDeed(event);
    if (event.type !== "ranked") return event;
    ranked = true;
    const ranking = event.ranking.map(({ seat, ...placing }: Stored) => ({
      side: seat,
      ...placing,
    }));
    return { ...event, ranking };
  }

  function upgrade(event: Stored): Stored {
    if (event.type === "match") return { ...event, event: inMatch(event.event) };
    if (event.type === "configured") return { game: GAME, ...event };
    if (event.type === "match-started" && !event.game) {
      ranked = false;
      return { ...event, game: GAME, rules: { ...event.rules, ...RULES } };
    }
    if (event.type !== "pack-changed" || !event.pack?.entries) return event;
    const id = `v1-${++packs}`;
    onPack(id, event.pack);
    return { ...event, pack: describePack(event.pack, preparePack(games, event.pack), id) };
  }

  return upgrade as (event: Stored) => RoomEvent;
}
