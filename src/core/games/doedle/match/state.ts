import { extend } from "../../../base/extend.ts";
import type { Timed } from "../../../base/time.ts";
import type { Contestant, Match, MatchFact, Seat } from "../../../match/match.ts";
import { addSolver, changePlayer, playerAt, ranItsCourse } from "../../../match/match.ts";
import { notePlayed, reachWord } from "../../../match/team-score.ts";
import type { Board, PlayedRow } from "../board.ts";
import { addRow, closeBoard, openBoard, skipBoard, withLast } from "../board.ts";
import { isSolved } from "../marks.ts";
import type { Secret } from "../schemas.ts";
import { secretIn } from "../source.ts";
import type { DoedleRules } from "./rules.ts";

export interface Guesser extends Contestant {
  readonly boards: readonly Board[];
}

export interface DoedleMatch extends Match<DoedleRules, Guesser> {
  readonly words: readonly Secret[];
}

export type DoedleFact =
  | ({ readonly type: "word-drawn" } & Secret)
  | { readonly type: "board-opened"; readonly seat: Seat; readonly number: number }
  | { readonly type: "board-closed" | "skipped"; readonly seat: Seat }
  | ({ readonly type: "guessed"; readonly seat: Seat; readonly points: number } & Omit<
      PlayedRow,
      "at"
    >);

export function openBoardOf(player: Guesser): Board | undefined {
  const board = player.boards.at(-1);
  return board?.status === "open" ? board : undefined;
}

export function evolveDoedle(
  match: DoedleMatch,
  event: Timed<DoedleFact | MatchFact>,
): DoedleMatch {
  switch (event.type) {
    case "word-drawn":
      return { ...match, words: [...match.words, secretIn(event)] };
    case "round-opened": {
      const seats = new Set(event.seats);
      const players = match.players.map((player) =>
        seats.has(player.seat) ? deal(player, event.number, event.opensAt) : player,
      );
      return { ...match, players };
    }
    case "round-closed":
      return { ...match, players: match.players.map(ranItsCourse(match, event) ? expire : close) };
    case "board-opened":
      return changePlayer(reachWord(match, event.seat, event.number), event.seat, (player) =>
        deal(player, event.number, Math.max(event.at, match.opensAt)),
      );
    case "player-entered": {
      // Someone who is let back may still hold the board of a round that has ended since.
      const isStale = (player: Guesser): boolean =>
        (match.rules.format === "classic" || match.stage !== "regular") &&
        openBoardOf(player)?.number !== match.round?.number;
      return changePlayer(match, event.seat, (player) =>
        isStale(player) ? close(player) : player,
      );
    }
    case "dealt-in":
      return changePlayer(match, event.seat, (player) =>
        match.round && player.boards.at(-1)?.number !== match.round.number
          ? deal(player, match.round.number, match.opensAt)
          : player,
      );
    case "skipped":
      return changePlayer(countMove(match, event.seat, 0), event.seat, ({ boards }) => ({
        boards: withLast(boards, skipBoard),
      }));
    case "board-closed":
      return changePlayer(match, event.seat, close);
    case "guessed": {
      const { seat, guess, marks, points, at, rude } = event;
      const row = rude ? { guess, marks, at, rude } : { guess, marks, at };
      const next = changePlayer(countMove(match, seat, points), seat, (player) => ({
        points: player.points + points,
        boards: withLast(player.boards, (board) =>
          extend(addRow(board, row, match.rules.rows), { points }),
        ),
      }));
      return isSolved(marks) ? addSolver(next, seat) : next;
    }
    default:
      return match;
  }
}

function countMove(match: DoedleMatch, seat: Seat, points: number): DoedleMatch {
  if (!match.rules.meanByWord) return match;
  return notePlayed(match, seat, playerAt(match, seat)?.boards.at(-1)?.number ?? 0, points);
}

function deal(player: Guesser, number: number, at: number): Guesser {
  return { ...player, boards: [...player.boards, openBoard(number, at)] };
}

function close(player: Guesser): Guesser {
  return openBoardOf(player) ? { ...player, boards: withLast(player.boards, closeBoard) } : player;
}

function expire(player: Guesser): Guesser {
  if (!player.present || !openBoardOf(player)) return close(player);
  const boards = withLast(
    player.boards,
    (board): Board => ({ ...closeBoard(board), expired: true }),
  );
  return { ...player, boards };
}
