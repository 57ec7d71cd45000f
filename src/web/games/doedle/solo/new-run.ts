import { isRefusal } from "../../../../core/engine/refusal.ts";
import {
  decide,
  SOLO_ROWS,
  type SoloRules,
  startSolo,
} from "../../../../core/games/doedle/solo.ts";
import type { WordSource } from "../../../../core/games/doedle/source.ts";
import type { Origin, SoloGame } from "../../../kit/records/game-records.ts";

/** A run with its first word drawn and its clock not yet started. */
export function newRun(id: string, origin: Origin, rules: SoloRules, words: WordSource): SoloGame {
  const now = Date.now();
  const events = decide(startSolo(rules), { type: "tick" }, { now, words });
  return {
    game: "doedle",
    id,
    createdAt: now,
    origin,
    rules: { rows: SOLO_ROWS, ...rules },
    events: isRefusal(events) ? [] : events,
  };
}
