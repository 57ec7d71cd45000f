import type { MatchRules } from "../doedle/match/state.ts";
import { DEFAULT_WORD_LENGTH } from "../letters.ts";

export const BOT_LEVELS = ["easy", "medium", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 250;
/** Players and watchers at one time. Those who find the players' seats full get to watch. */
export const MAX_MEMBERS = 260;
/** Seats that a room gives out in its life, including those of people who have left. */
export const MAX_SEATS = 1000;
export const MAX_BOTS = 12;

/** How long a dropped connection still counts as present, and keeps the host's role. */
export const GRACE_MS = 20_000;

export const DEFAULT_SETTINGS: MatchRules = {
  format: "classic",
  language: "en",
  length: DEFAULT_WORD_LENGTH,
  countdownMs: 5 * 60_000,
  words: null,
  wordMs: 120_000,
  quota: 3,
  hardMode: false,
  showMissed: false,
  anyGuess: false,
  showHints: false,
};
