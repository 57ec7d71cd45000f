import { decide, type SoloRules, startSolo } from "../../core/doedle/solo.ts";
import { isRefusal } from "../../core/game.ts";
import type { WordSource } from "../../core/words/source.ts";
import type { Origin, SoloGame } from "../storage/game-records.ts";

/** A run with its first word drawn and its clock not yet started. */
export function newRun(id: string, origin: Origin, rules: SoloRules, words: WordSource): SoloGame {
  const now = Date.now();
  const events = decide(startSolo(rules), { type: "tick" }, { now, words });
  return {
    game: "doedle",
    id,
    createdAt: now,
    origin,
    rules,
    events: isRefusal(events) ? [] : events,
  };
}
