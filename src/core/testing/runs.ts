import { endOfDay } from "../base/dates.ts";
import { isRefusal } from "../base/refusal.ts";
import type { WordSource } from "../game/game.ts";
import { gameOf } from "../game/game.ts";
import type { KeptMatch, Run } from "../game/played.ts";
import { newRun } from "../game/played.ts";
import type { Origin } from "../game/played-schema.ts";
import type { RunCommand, RunRules } from "../game/run.ts";
import { countSolved, decideRun } from "../game/run.ts";
import { viewRun } from "../game/view.ts";
import { doedle } from "../games/doedle/game.ts";
import type { DoedleRunRules, Secret } from "../games/doedle/schemas.ts";
import { GAMES } from "../games/list.ts";
import { wheel } from "../games/wheel/game.ts";
import { onePhraseIn } from "../games/wheel/play.ts";
import { stateOf } from "../modes/setup.ts";

const NOON = Date.UTC(2026, 10, 10, 12);
const MOVE_MS = 10_000;
export const FIVE_MISSES = "AAHED ZOEAE QOPHS XYLYL WAQFS";

interface Setting {
  id?: string;
  at?: number;
  origin?: Origin;
  /** Leaves the game in play. */
  open?: boolean;
}

const RULES: DoedleRunRules = {
  language: "en",
  length: 5,
  rows: 5,
  countdownMs: 300_000,
  words: null,
  hardMode: false,
  anyGuess: false,
  showHints: false,
};

/** The run after a command, or as it was if that is refused. */
function after(run: Run, command: RunCommand, now: number, words: WordSource): Run {
  const events = decideRun(gameOf(GAMES, run.game), stateOf(run), command, {
    now,
    random: Math.random,
    words,
  });
  return isRefusal(events) ? run : { ...run, events: [...run.events, ...events] };
}

/** Plays the guesses, ten seconds apart, by the real rules. A word may have a hint: "OTTER:swims". */
export function soloGame(
  secrets: string,
  guesses: string,
  setting: Setting & Partial<DoedleRunRules> = {},
): Run {
  const { id = "run", at = NOON, origin = { kind: "free" }, open, ...rules } = setting;
  const draw = (had: readonly object[]): Secret => {
    const [word = "SPARE", hint] = secrets.split(" ")[had.length]?.split(":") ?? [];
    return hint ? { word, hint } : { word };
  };
  const words = { draw, accepts: () => true };
  let now = at;
  let run = newRun(
    doedle,
    { id, origin, rules: { ...RULES, ...rules } },
    { now, random: Math.random, words },
  );
  for (const guess of guesses.split(" ").filter(Boolean)) {
    run = after(run, { type: "start-clock" }, now, words);
    now += MOVE_MS;
    const move = { type: "guess", guess };
    run = after(
      run,
      { type: "move", move, wordNumber: stateOf(run).boards.length - 1 },
      now,
      words,
    );
  }
  return open ? run : after(run, { type: "finish" }, now, words);
}

/** Spins for each of the letters in turn. */
export function wheelGame(text: string, letters: string, setting: Setting = {}): Run {
  const { id = "wheel", at = NOON, origin = { kind: "free" } } = setting;
  const words = { draw: () => ({ text, category: "Animals", seed: "spins" }) };
  let run = newRun(
    wheel,
    { id, origin, rules: onePhraseIn("en") },
    { now: at, random: Math.random, words },
  );
  const left = [...letters];
  for (let moves = 0; left.length > 0; moves++) {
    const move =
      stateOf(run).boards[0].stake === null
        ? { type: "spin" }
        : { type: "call", letter: left.shift() };
    const next = after(run, { type: "move", move, wordNumber: 0 }, at + moves * MOVE_MS, words);
    if (next === run) break;
    run = next;
  }
  return run;
}

export function matchGame(place: number, run: Run): KeptMatch {
  const boards = viewRun(doedle, stateOf(run), { now: 0, showMissed: false }).boards;
  const points = countSolved(boards);
  return {
    game: "doedle",
    id: `match-${run.id}`,
    createdAt: run.createdAt,
    rules: { ...run.rules, rows: 10, showMissed: false } as RunRules,
    origin: { kind: "match", fromPack: false, earned: points > 0, place, players: 6, points },
    boards,
  };
}

/** A daily Doedle whose word is CRANE. Unless told, it is played six hours before its day ends. */
export function dailyGame(
  date: string,
  guesses: string,
  setting: Setting & Partial<DoedleRunRules> = {},
): Run {
  const dueAt = endOfDay(date);
  return soloGame("CRANE", guesses, {
    id: `daily-doedle-en-${date}`,
    at: dueAt - 6 * 3_600_000,
    origin: { kind: "daily", date, dueAt },
    countdownMs: null,
    words: 1,
    ...setting,
  });
}
