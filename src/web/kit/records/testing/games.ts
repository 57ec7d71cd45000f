import { endOfDay } from "../../../../core/daily/dates.ts";
import { isRefusal } from "../../../../core/engine/refusal.ts";
import { decide, type SoloCommand, type SoloRules } from "../../../../core/games/doedle/solo.ts";
import type { Secret } from "../../../../core/games/doedle/source.ts";
import * as wheel from "../../../../core/games/wheel/wheel.ts";
import {
  boardsOf,
  foldSolo,
  foldWheel,
  type MatchGame,
  type Origin,
  type SoloGame,
  type WheelGame,
} from "../game-records.ts";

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

const RULES: SoloRules = {
  language: "en",
  length: 5,
  countdownMs: 300_000,
  words: null,
  hardMode: false,
  anyGuess: false,
  showHints: false,
};

/** Plays the guesses, ten seconds apart, by the real rules. A word may have a hint: "OTTER:swims". */
export function soloGame(
  secrets: string,
  guesses: string,
  setting: Setting & Partial<SoloRules> = {},
): SoloGame {
  const { id = "run", at = NOON, origin = { kind: "free" }, open, ...rules } = setting;
  const draw = (had: readonly Secret[]): Secret => {
    const [word = "SPARE", hint] = secrets.split(" ")[had.length]?.split(":") ?? [];
    return hint ? { word, hint } : { word };
  };
  let game: SoloGame = {
    game: "doedle",
    id,
    createdAt: at,
    origin,
    rules: { ...RULES, ...rules },
    events: [],
  };
  const send = (command: SoloCommand, now: number): void => {
    const events = decide(foldSolo(game), command, { now, words: { draw, accepts: () => true } });
    if (!isRefusal(events)) game = { ...game, events: [...game.events, ...events] };
  };
  send({ type: "tick" }, at);
  let now = at;
  for (const guess of guesses.split(" ").filter(Boolean)) {
    send({ type: "start-clock" }, now);
    now += MOVE_MS;
    send({ type: "guess", guess, number: foldSolo(game).boards.length - 1 }, now);
  }
  if (!open) send({ type: "finish" }, now);
  return game;
}

/** Spins for each of the letters in turn. */
export function wheelGame(text: string, letters: string, setting: Setting = {}): WheelGame {
  const { id = "wheel", at = NOON, origin = { kind: "free" } } = setting;
  const setup = { language: "en", phrase: { text, category: "Animals" }, seed: "spins" } as const;
  let game: WheelGame = { game: "wheel", id, createdAt: at, origin, setup, events: [] };
  const left = [...letters];
  while (left.length > 0) {
    const state = foldWheel(game);
    const command: wheel.WheelCommand =
      state.stake === null ? { type: "spin" } : { type: "call", letter: left.shift() ?? "" };
    const now = at + game.events.length * MOVE_MS;
    const moves = wheel.decide(state, command, { now, solving: false });
    if (isRefusal(moves)) break;
    game = { ...game, events: [...game.events, ...moves] };
  }
  return game;
}

export function matchGame(place: number, run: SoloGame): MatchGame {
  const boards = boardsOf(run);
  return {
    game: "match",
    id: `match-${run.id}`,
    createdAt: run.createdAt,
    rules: { ...run.rules, format: "classic", wordMs: 120_000, quota: 3, showMissed: false },
    fromPack: false,
    place,
    players: 6,
    points: boards.filter(({ status }) => status === "solved").length,
    boards,
  };
}

/** A daily Doedle whose word is CRANE. Unless told, it is played six hours before its day ends. */
export function dailyGame(
  date: string,
  guesses: string,
  setting: Setting & Partial<SoloRules> = {},
): SoloGame {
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
