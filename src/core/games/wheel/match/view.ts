import { remainingMs } from "../../../base/time.ts";
import { normalise } from "../../../languages/letters.ts";
import {
  type Boards,
  MAX_BOARDS_SHOWN,
  type PointsOnWord,
  type Progress,
} from "../../../match/form.ts";
import { playerAt, type Seat, type Side } from "../../../match/match.ts";
import type { Phrase } from "../../../words/phrases.ts";
import type { PhraseWords, PuzzleView, WheelView } from "../view.ts";
import { phraseTiles, viewTried, viewWheel } from "../view.ts";
import { isOpenToBuzz } from "./buzz.ts";
import { MAX_TURN_SIDES } from "./rules.ts";
import type { DrawnPhrase, Mode, PhrasePlay, Table, WheelMatch, WheelPlayer } from "./state.ts";
import { countFound, EMPTY_TABLE, modeOf, playOf, sidesInLine } from "./state.ts";

/** What everyone may know. In All at once that is the blank tiles. */
export interface TableView extends PuzzleView {
  readonly mode: Mode;
  /** The last phrase that is over, whole. */
  readonly ended: {
    readonly category: string;
    readonly text: string;
    readonly meaning?: string;
    readonly words: PhraseWords;
    /** Of a guest's phrase. */
    readonly author?: { readonly seat: Seat; readonly gain: number };
    readonly vetoed?: true;
  } | null;
  /** The phrase in play is a guest's. */
  readonly isGuests: boolean;
  /** While the guests write. */
  readonly writing: { readonly dueInMs: number | null } | null;
  /** Whoever has stopped play to solve. */
  readonly buzz: { readonly seat: Seat; readonly dueInMs: number } | null;
  /** Null unless play can be stopped now. These have had their one try. */
  readonly buzzing: { readonly spent: readonly Seat[] } | null;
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

function haveBuzzed(match: WheelMatch): Seat[] {
  return match.players.filter((player) => playOf(match, player)?.buzzed).map(({ seat }) => seat);
}

function authorsGain(match: WheelMatch, phrase: DrawnPhrase): number {
  const number = match.phrases.indexOf(phrase);
  const { plays = [] } = playerAt(match, phrase.author ?? -1) ?? {};
  return plays.findLast((play) => play.number === number)?.earned ?? 0;
}

export function viewTable(match: WheelMatch, now: number): TableView {
  const { table, rules, round, phrases, writing } = match;
  const { turn, buzz } = table;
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
          ...(ended.author !== undefined && {
            author: { seat: ended.author, gain: authorsGain(match, ended) },
          }),
          ...(ended.vetoed && { vetoed: true }),
        }
      : null,
    isGuests: round !== null && phrases.at(-1)?.author !== undefined,
    writing: writing && { dueInMs: remainingMs(writing.closesAt, now) },
    buzz: buzz && { seat: buzz.seat, dueInMs: Math.max(0, buzz.dueAt - now) },
    buzzing: isOpenToBuzz(match) ? { spent: haveBuzzed(match) } : null,
    turn: turn && {
      seat: turn.seat,
      step: match.step,
      spinning: turn.spin !== null,
      solving: turn.solving,
      dueInMs: buzz ? null : remainingMs(turn.dueAt, now),
    },
    last: table.last,
    seated: sides.length > MAX_TURN_SIDES ? sides.slice(0, MAX_TURN_SIDES) : null,
  };
}

/** A host who only watches can read a guest's phrase once it is in play, and so can judge whether to veto it. */
export function viewGuestsPhrase({ round, phrases }: WheelMatch): { phrase: string } | null {
  const phrase = phrases.at(-1);
  return round && phrase?.author !== undefined ? { phrase: phrase.text } : null;
}

/** What a guest alone knows of their own phrase. */
export interface OwnPhrase {
  /** While the guests write: what they have sent. */
  readonly sent?: { readonly text: string; readonly clue: string };
  /** It is the one in play. */
  readonly isAuthor?: true;
}

export function viewOwnWheel(
  match: WheelMatch,
  player: WheelPlayer,
): Boards<WheelView> & OwnPhrase {
  const play = playOf(match, player);
  const own = match.writing && match.written.find(({ seat }) => seat === player.seat)?.phrase;
  if (own)
    return { board: null, previous: null, sent: { text: own.text, clue: own.meaning ?? "" } };
  if (play?.isAuthor) return { board: null, previous: null, isAuthor: true };
  if (!play?.wheel) return { board: null, previous: null };
  const { wheel, number, status } = play;
  const actions = play.actions.filter(
    (action) => action.type !== "timed-out" && action.type !== "authored",
  );
  // Someone who is out of lives must not be able to call the phrase out while the round runs.
  const board = viewWheel(
    { ...wheel, number, status, actions, points: player.points },
    match.phrases.at(-1) as Phrase,
    { hint: match.rules.showHints, answer: false },
  );
  return { board, previous: null };
}

/**
 * The count is of lives in All at once, and of tokens in Turns. The trail says how many tiles a player
 * has turned, and not which, or in a toss-up that they have tried. An author looks like anyone who has yet to move.
 */
export function viewLives(match: WheelMatch, player: WheelPlayer): Progress {
  if (match.writing) {
    const hasSent = match.written.some(({ seat }) => seat === player.seat);
    return { board: hasSent ? "solved" : "open", progress: 0 };
  }
  const play = playOf(match, player);
  const board = play?.status ?? "none";
  if (modeOf(match) === "toss-up")
    return { board, progress: 0, trail: play?.actions[0] && "tried" };
  if (!play?.wheel)
    return { board, progress: match.tokens.filter((side) => side === player.side).length };
  const isOnShow = match.players.length <= MAX_BOARDS_SHOWN;
  const [turned] = isOnShow ? countFound(play.wheel, match.rules.language) : [0];
  return { board, progress: play.wheel.lives, trail: turned > 0 ? String(turned) : "" };
}

export interface ReplayPhrases {
  readonly suddenDeathAt: number | null;
  readonly phrases: readonly (Phrase & {
    readonly openedAt: number;
    readonly tossUp: boolean;
    readonly vetoed?: true;
  })[];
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
        ({ text, category, meaning, spelling, details, openedAt, vetoed }, number) => ({
          ...(vetoed && { vetoed }),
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
        plays: plays.map(({ number, status, earned, actions, isAuthor }) => ({
          ...(isAuthor && { isAuthor }),
          number,
          status,
          earned,
          actions,
        })),
      };
    },
  };
}
