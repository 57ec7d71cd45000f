import type { Boards, PointsOnWord, Progress } from "../../../match/form.ts";
import type { Seat } from "../../../match/match.ts";
import type { Solution, SpellBoard } from "../board.ts";
import { solutionOf, streakAt } from "../board.ts";
import { signsOf } from "../difference.ts";
import type { Prompt } from "../prompt.ts";
import { promptOf } from "../prompt.ts";
import type { SpellWord } from "../schemas.ts";
import type { MatchBoard, Outcome, Speller, SpellMatch } from "./state.ts";

/** What everyone may know of the word in play, and of the last one that is over. */
export interface RoundView {
  readonly prompt: Prompt | null;
  readonly ended: (Solution & Outcome & { readonly number: number }) | null;
}

export interface OwnBoard extends SpellBoard {
  readonly streak: number;
  /** The first letter, for a player who gets help. */
  readonly first?: string;
}

export interface ReplayWords {
  readonly suddenDeathAt: number | null;
  readonly words: readonly { readonly word: SpellWord; readonly openedAt: number }[];
}

export interface ReplayAnswers {
  readonly scores: PointsOnWord[];
  /** Only the viewer's own have their replies. */
  readonly boards: readonly MatchBoard[];
}

export function viewRound({ words, round, lastRound, outcome, rules }: SpellMatch): RoundView {
  const [current, last] = [round, lastRound].map((each) => each && words[each.number]);
  return {
    prompt: current ? promptOf(current, rules) : null,
    ended:
      last && lastRound && outcome
        ? { ...solutionOf(last), ...outcome, number: lastRound.number }
        : null,
  };
}

/** So that the host can say it aloud. */
export function viewWordInPlay({ words, round }: SpellMatch): Solution | null {
  const word = round && words[round.number];
  return word ? solutionOf(word) : null;
}

export function viewAnswered({ round, lastRound }: SpellMatch, { boards }: Speller): Progress {
  const board = boards.at(-1);
  if (!board || board.number !== (round ?? lastRound)?.number)
    return { board: "none", progress: 0 };
  return { board: board.status, progress: board.reply ? 1 : 0 };
}

export function viewOwnAnswers(
  { words }: SpellMatch,
  { boards, helped }: Speller,
): Boards<OwnBoard> {
  const show = (index: number): OwnBoard | null => {
    const board = boards[index];
    if (!board) return null;
    const { number, status, reply } = board;
    const first = helped ? signsOf(words[number]?.answers[0]?.word ?? "")[0] : undefined;
    return { number, status, reply, streak: streakAt(boards, index), first };
  };
  return { board: show(boards.length - 1), previous: show(boards.length - 2) };
}

export function viewSpellReplay(
  { words, openings, suddenDeathWords, endsAt }: SpellMatch,
  viewer: Seat | null,
): { shared: ReplayWords; show(player: Speller): ReplayAnswers } {
  const regular = words.length - suddenDeathWords;
  const decider = openings[regular];
  return {
    shared: {
      suddenDeathAt: decider === undefined ? null : Math.min(decider, endsAt ?? 0),
      words: words.map((word, number) => ({ word, openedAt: openings[number] ?? 0 })),
    },
    show: ({ seat, boards }) => ({
      scores: boards
        .filter(({ status, number }) => status === "solved" && number < regular)
        .map(({ at = 0, number }, index) => ({ at, points: index + 1, word: number })),
      boards: boards.map(({ number, status, at, expired, reply }) => ({
        number,
        status,
        at,
        expired,
        reply: seat === viewer ? reply : undefined,
      })),
    }),
  };
}
