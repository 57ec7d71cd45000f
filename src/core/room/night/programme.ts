/** The lengths that a host can choose, in minutes. */
export const NIGHT_LENGTHS = [15, 30, 60] as const;
export type NightLength = (typeof NIGHT_LENGTHS)[number];
export const USUAL_LENGTH: NightLength = 30;

/** The pace between two rounds. Events hold the times that come of it. */
export const BREAK = {
  /** The last answer stays on show. */
  lingerMs: 4000,
  tableMs: 7000,
  /** The next round is explained. */
  introMs: 7000,
  /** After a time in which nobody was connected, the others get this long to return. */
  regroupMs: 8000,
};

/** A round is a match of one game, by its defaults and these settings. */
interface RoundPlan {
  readonly game: string;
  readonly settings: Readonly<Record<string, unknown>>;
  /** How long it usually takes so many people. */
  seconds(people: number): number;
  /** It needs so many people on devices of their own, and comes once at most. */
  readonly authors?: number;
  /** What its places count for. */
  readonly times?: number;
}

const DOEDLE = {
  countdownMs: null,
  wordMs: 120_000,
  quota: "all",
  scoring: "rows",
  easy: true,
  skip: true,
  showMissed: true,
  colours: true,
  reveal: true,
};

const PLANS = {
  doedle: { game: "doedle", settings: { ...DOEDLE, words: 2 }, seconds: () => 190 },
  turns: {
    game: "wheel",
    settings: {
      format: "turns",
      words: 1,
      buzz: true,
      oneLetter: true,
      turnMs: 15_000,
      solveMs: 28_000,
    },
    seconds: () => 130,
  },
  "toss-ups": { game: "wheel", settings: { format: "toss-up", words: 3 }, seconds: () => 100 },
  all: {
    game: "wheel",
    settings: { format: "all", words: 1, phraseMs: 120_000, earlyPays: true },
    seconds: () => 100,
  },
  guests: {
    game: "wheel",
    settings: { format: "guests", phraseMs: 60_000 },
    seconds: (people) => 80 + 60 * Math.min(people, 12),
    authors: 3,
  },
  final: { game: "doedle", settings: { ...DOEDLE, words: 2 }, seconds: () => 190, times: 2 },
  /** For a room in which too few have a device of their own. */
  "shared-final": {
    game: "wheel",
    settings: { format: "toss-up", words: 4 },
    seconds: () => 130,
    times: 2,
  },
  "play-off": { game: "doedle", settings: DOEDLE, seconds: () => 0 },
  "shared-play-off": { game: "wheel", settings: { format: "toss-up" }, seconds: () => 0 },
} satisfies Record<string, RoundPlan>;

export type RoundId = keyof typeof PLANS;
export const ROUNDS: Readonly<Record<RoundId, RoundPlan>> = PLANS;

/** Played in this order, again and again, for as long as the time lasts. */
export const ROTATION: readonly RoundId[] = ["doedle", "turns", "toss-ups", "all", "guests"];
/** Of each pair, the first that the players' devices allow is played. */
export const FINALS: readonly RoundId[] = ["final", "shared-final"];
export const PLAY_OFFS: readonly RoundId[] = ["play-off", "shared-play-off"];

/** For the first places in a round. Anyone else who has scored gets the last. */
export const POINTS_BY_PLACE = [10, 8, 6, 5, 4, 3, 2, 1];
