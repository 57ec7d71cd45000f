import type { BoardStatus, Boards, Progress, WordScore } from "../../../engine/game.ts";
import type { Seat, Side } from "../../../engine/match.ts";
import { remainingMs } from "../../../engine/time.ts";
import { normalise } from "../../../languages/letters.ts";
import type { Phrase } from "../../../words/files.ts";
import type { PhraseWords } from "../view.ts";
import { phraseTiles } from "../view.ts";
import { MAX_TURN_SIDES } from "./rules.ts";
import type { Deed, Go, Mode, Spinner, Table, WheelMatch } from "./state.ts";
import { EMPTY_TABLE, goOf, modeOf, sidesInLine } from "./state.ts";

export interface PuzzleView {
  readonly category: string;
  readonly hint: string | null;
  readonly words: PhraseWords;
  readonly tried: readonly { readonly letter: string; readonly present: boolean }[];
  readonly stake: number | null;
  /** How many spins there have been, and the segment of the last. */
  readonly spins: number;
  readonly segment: number;
}

/** What everyone may know. In All at once that is the blank tiles. */
export interface TableView extends PuzzleView {
  readonly mode: Mode;
  /** The last phrase that is over, whole. */
  readonly ended: {
    readonly category: string;
    readonly text: string;
    readonly meaning?: string;
    readonly words: PhraseWords;
  } | null;
  readonly turn: {
    readonly seat: Seat;
    readonly step: number;
    readonly spinning: boolean;
    readonly solving: boolean;
    readonly dueInMs: number | null;
  } | null;
  readonly last: Table["last"];
  /** In Turns with more sides than it takes: those that play the next phrase. */
  readonly seated: readonly Side[] | null;
}

/** A player's own game in All at once. */
export interface GoView extends PuzzleView {
  readonly number: number;
  readonly status: BoardStatus;
  readonly lives: number;
  /** In the whole match. */
  readonly points: number;
  readonly deeds: number;
  readonly last: { readonly deed: Deed; readonly gain: number } | null;
}

function viewPuzzle(
  { phrases, rules, table }: WheelMatch,
  { tried, stake }: Pick<Table, "tried" | "stake">,
  spins: number,
  isFound: (letter: string, position: number) => boolean = (letter) => tried.includes(letter),
): PuzzleView {
  const phrase = phrases.at(-1);
  return {
    category: phrase?.category ?? "",
    hint: (rules.showHints && phrase?.hint) || null,
    words: phraseTiles(table.text, rules.language, isFound),
    tried: tried.map((letter) => ({ letter, present: table.text.includes(letter) })),
    stake,
    spins,
    segment: table.segments[spins - 1] ?? 0,
  };
}

export function viewTable(match: WheelMatch, now: number): TableView {
  const { table, rules, round, phrases } = match;
  const { turn } = table;
  const mode = modeOf(match);
  const shown = table.order.slice(0, table.shown);
  const sides = mode === "turns" ? sidesInLine(match) : [];
  const ended = phrases.at(round ? -2 : -1);
  return {
    ...(mode === "turns"
      ? viewPuzzle(match, table, table.segments.length)
      : viewPuzzle(match, EMPTY_TABLE, 0, (_, position) => shown.includes(position))),
    mode,
    ended: ended
      ? {
          category: ended.category,
          text: ended.text,
          meaning: ended.meaning,
          words: phraseTiles(normalise(ended.text, rules.language), rules.language, () => true),
        }
      : null,
    turn: turn && {
      seat: turn.seat,
      step: match.step,
      spinning: turn.spin !== null,
      solving: turn.solving,
      dueInMs: remainingMs(turn.dueAt, now),
    },
    last: table.last,
    seated: sides.length > MAX_TURN_SIDES ? sides.slice(0, MAX_TURN_SIDES) : null,
  };
}

export function viewGo(match: WheelMatch, player: Spinner): Boards<GoView> {
  const go = goOf(match, player);
  if (!go?.wheel) return { board: null, previous: null };
  const { wheel, deeds, number, status } = go;
  const last = deeds.at(-1);
  const board: GoView = {
    ...viewPuzzle(match, wheel, wheel.spins, status === "solved" ? () => true : undefined),
    number,
    status,
    lives: wheel.lives,
    points: player.points,
    deeds: deeds.length,
    last: last ? { deed: last, gain: last.earned - (deeds.at(-2)?.earned ?? 0) } : null,
  };
  return { board, previous: null };
}

/** The count is of lives in All at once, and of tokens in Turns. */
export function viewLives(match: WheelMatch, player: Spinner): Progress {
  const go = goOf(match, player);
  const tokens = match.tokens.filter((side) => side === player.side).length;
  return { board: go?.status ?? "none", progress: go?.wheel?.lives ?? tokens };
}

export interface ReplayPhrases {
  readonly suddenDeathAt: number | null;
  readonly phrases: readonly (Phrase & { readonly openedAt: number; readonly tossUp: boolean })[];
}

export interface ReplayGoes {
  readonly scores: WordScore[];
  readonly goes: readonly Omit<Go, "wheel">[];
}

/** Every phrase is shown to all when it is over, so a replay is the same for everyone. */
export function viewWheelReplay(match: WheelMatch): {
  shared: ReplayPhrases;
  show(player: Spinner): ReplayGoes;
} {
  const regular = match.phrases.length - match.suddenDeathWords;
  const decider = match.phrases[regular];
  return {
    shared: {
      suddenDeathAt: decider ? Math.min(decider.openedAt, match.endsAt ?? 0) : null,
      phrases: match.phrases.map(({ text, category, meaning, openedAt }, number) => ({
        meaning,
        text,
        category,
        openedAt,
        tossUp: number >= regular,
      })),
    },
    show({ goes }) {
      const scores: WordScore[] = [];
      let before = 0;
      for (const { deeds, earned, number: word } of goes) {
        for (const deed of deeds) {
          const points = before + deed.earned;
          if (points !== (scores.at(-1)?.points ?? 0)) scores.push({ at: deed.at, points, word });
        }
        before += earned;
      }
      return {
        scores,
        goes: goes.map(({ number, status, earned, deeds }) => ({ number, status, earned, deeds })),
      };
    },
  };
}
