import type { Timed } from "../../../base/time.ts";
import type { WrongAnswer } from "../../../game/wrong-answers.ts";
import { commonestOf } from "../../../game/wrong-answers.ts";
import type { Contestant, Match, MatchFact, Seat } from "../../../match/match.ts";
import { addSolver, changePlayer, ranItsCourse } from "../../../match/match.ts";
import { notePlayed } from "../../../match/team-score.ts";
import type { SpellBoard } from "../board.ts";
import { tryOf, withReply } from "../board.ts";
import type { AnswerFact, SpellWord } from "../schemas.ts";
import type { SpellRules } from "./rules.ts";

export interface MatchBoard extends SpellBoard {
  /** When it was answered. */
  readonly at?: number;
  readonly isShowable?: boolean;
  /** Its time ran out with the player present, which is a miss even without an answer. */
  readonly expired?: true;
}

export interface Speller extends Contestant {
  readonly boards: readonly MatchBoard[];
}

/** How a word went, without names. */
export interface Outcome {
  readonly right: number;
  readonly of: number;
  readonly wrong: readonly WrongAnswer[];
}

export interface SpellMatch extends Match<SpellRules, Speller> {
  readonly words: readonly SpellWord[];
  /** By word: when it could first be answered. */
  readonly openings: readonly number[];
  /** Of the last round that is over. */
  readonly outcome: Outcome | null;
}

export type SpellFact =
  | { readonly type: "word-drawn"; readonly word: SpellWord }
  /** `isShowable`: it is a wrong spelling that the big screen may show. */
  | (AnswerFact & { readonly seat: Seat; readonly points: number; readonly isShowable: boolean });

export function boardInPlay({ round }: SpellMatch, { boards }: Speller): MatchBoard | undefined {
  const board = boards.at(-1);
  return board?.status === "open" && board.number === round?.number ? board : undefined;
}

function deal(match: SpellMatch, seats: readonly Seat[]): SpellMatch {
  const [dealt, number] = [new Set(seats), match.round?.number];
  const players = match.players.map(
    (player): Speller =>
      number !== undefined && dealt.has(player.seat) && player.boards.at(-1)?.number !== number
        ? { ...player, boards: [...player.boards, { number, status: "open" }] }
        : player,
  );
  return { ...match, players };
}

function close(match: SpellMatch, ranOut: boolean): SpellMatch {
  const players = match.players.map((player): Speller => {
    const board = player.boards.at(-1);
    if (board?.status !== "open") return player;
    const closed: MatchBoard = {
      ...board,
      status: "unfinished",
      ...(ranOut && player.present && { expired: true }),
    };
    return { ...player, boards: player.boards.with(-1, closed) };
  });
  const played = players
    .flatMap(({ boards }) => boards.slice(-1))
    .filter(
      ({ number, reply, expired }) => number === match.lastRound?.number && (reply || expired),
    );
  const outcome = {
    right: played.filter(({ status }) => status === "solved").length,
    of: played.length,
    wrong: commonestOf(
      played.flatMap(({ reply, isShowable }) => (reply && isShowable ? tryOf(reply) : [])),
    ),
  };
  return { ...match, players, outcome };
}

export function evolveSpell(match: SpellMatch, event: Timed<SpellFact | MatchFact>): SpellMatch {
  switch (event.type) {
    case "word-drawn":
      return { ...match, words: [...match.words, event.word] };
    case "round-opened":
      return deal({ ...match, openings: [...match.openings, event.opensAt] }, event.seats);
    case "dealt-in":
      return deal(match, [event.seat]);
    case "round-closed":
      return close(match, ranItsCourse(match, event));
    case "answered": {
      const { seat, points, at, isShowable, verdict } = event;
      const counted = notePlayed(match, seat, match.words.length - 1, points);
      const next = changePlayer(counted, seat, (player) => {
        const board = withReply(player.boards.at(-1) as MatchBoard, event);
        return {
          points: player.points + points,
          boards: player.boards.with(-1, { ...board, at, isShowable }),
        };
      });
      return verdict === "right" ? addSolver(next, seat) : next;
    }
    default:
      return match;
  }
}
