import { remainingMs } from "../../../base/time.ts";
import { normalise } from "../../../languages/letters.ts";
import type { Boards, PointsOnWord, Progress } from "../../../match/form.ts";
import type { Seat, Side } from "../../../match/match.ts";
import type { Phrase } from "../../../words/files.ts";
import type { PhraseWords, PuzzleView, WheelView } from "../view.ts";
import { phraseTiles, viewTried, viewWheel } from "../view.ts";
import { MAX_TURN_SIDES } from "./rules.ts";
import type { Mode, PhrasePlay, Table, WheelMatch, WheelPlayer } from "./state.ts";
import { EMPTY_TABLE, modeOf, playOf, sidesInLine } from "./state.ts";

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
    tried: viewTried(table.text, tried),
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
          text: ended.spelling ?? ended.text,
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

export function viewOwnWheel(match: WheelMatch, player: WheelPlayer): Boards<WheelView> {
  const play = playOf(match, player);
  if (!play?.wheel) return { board: null, previous: null };
  const { wheel, number, status } = play;
  const actions = play.actions.filter((action) => action.type !== "timed-out");
  // Someone who is out of lives must not be able to call the phrase out while the round runs.
  const board = viewWheel(
    { ...wheel, number, status, actions, points: player.points },
    match.phrases.at(-1) as Phrase,
    { hint: match.rules.showHints, answer: false },
  );
  return { board, previous: null };
}

/** The count is of lives in All at once, and of tokens in Turns. */
export function viewLives(match: WheelMatch, player: WheelPlayer): Progress {
  const play = playOf(match, player);
  const tokens = match.tokens.filter((side) => side === player.side).length;
  return { board: play?.status ?? "none", progress: play?.wheel?.lives ?? tokens };
}

export interface ReplayPhrases {
  readonly suddenDeathAt: number | null;
  readonly phrases: readonly (Phrase & { readonly openedAt: number; readonly tossUp: boolean })[];
}

export interface ReplayPlays {
  readonly scores: PointsOnWord[];
  readonly plays: readonly Omit<PhrasePlay, "wheel">[];
}

/** Every phrase is shown to all when it is over, so a replay is the same for everyone. */
export function viewWheelReplay(match: WheelMatch): {
  shared: ReplayPhrases;
  show(player: WheelPlayer): ReplayPlays;
} {
  const regular = match.phrases.length - match.suddenDeathWords;
  const decider = match.phrases[regular];
  return {
    shared: {
      suddenDeathAt: decider ? Math.min(decider.openedAt, match.endsAt ?? 0) : null,
      phrases: match.phrases.map(
        ({ text, category, meaning, spelling, details, openedAt }, number) => ({
          meaning,
          spelling,
          details,
          text,
          category,
          openedAt,
          tossUp: number >= regular,
        }),
      ),
    },
    show({ plays }) {
      const scores: PointsOnWord[] = [];
      let before = 0;
      for (const { actions, earned, number: word } of plays) {
        for (const action of actions) {
          const points = before + action.earned;
          if (points !== (scores.at(-1)?.points ?? 0)) scores.push({ at: action.at, points, word });
        }
        before += earned;
      }
      return {
        scores,
        plays: plays.map(({ number, status, earned, actions }) => ({
          number,
          status,
          earned,
          actions,
        })),
      };
    },
  };
}
