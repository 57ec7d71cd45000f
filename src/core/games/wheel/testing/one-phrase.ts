import { decideRun, evolveRun, startRun } from "../../../game/run.ts";
import { onePhraseIn, wheelPlay } from "../play.ts";

export const evolve = (run, event) => evolveRun(wheelPlay, run, event);

export function decide(run, move) {
  return decideRun(wheelPlay, run, { type: "move", wordNumber: 0, move }, { now: 0 });
}

export function start(text, language = "en", seed = "daily", rules = {}) {
  const drawn = { type: "word-drawn", text, category: "Things", seed, at: 0 };
  return [drawn, { type: "clock-started", at: 0 }].reduce(
    evolve,
    startRun({ ...onePhraseIn(language), ...rules }),
  );
}
