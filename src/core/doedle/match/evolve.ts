import { isSolved } from "../../marks.ts";
import { addRow, closeBoard, openBoard, withLast } from "../board.ts";
import { withoutSeat } from "./ranking.ts";
import {
  MATCH_ROWS,
  type Match,
  type MatchEvent,
  newPlayer,
  openBoardOf,
  type Player,
  playerAt,
  type Round,
  type Seat,
} from "./state.ts";

/** A player that an event does not touch stays the same object, so that changes are cheap to find. */
export function evolve(match: Match, event: MatchEvent): Match {
  switch (event.type) {
    case "player-entered":
      return playerAt(match, event.seat)
        ? change(match, event.seat, (player) => ({ ...player, present: true, left: false }))
        : { ...match, players: [...match.players, newPlayer(event.seat)] };
    case "player-left":
    case "player-dropped": {
      const left = event.type === "player-left";
      return change(match, event.seat, (player) => ({ ...player, present: false, left }));
    }
    case "player-removed":
      return remove(match, event.seat);
    case "word-drawn":
      return { ...match, words: [...match.words, { word: event.word, hint: event.hint }] };
    case "round-opened": {
      const { number, opensAt, closesAt, quota, ties, seats } = event;
      return {
        ...match,
        opensAt,
        round: { number, closesAt, quota, ties, solvers: [] },
        suddenDeathWords: match.suddenDeathWords + Number(ties.length > 0),
        players: match.players.map((player) =>
          seats.includes(player.seat) ? deal(player, number, opensAt) : player,
        ),
      };
    }
    case "round-closed": {
      const lastRound = match.round ?? match.lastRound;
      return { ...match, round: null, lastRound, players: match.players.map(close) };
    }
    case "board-opened":
      return change(match, event.seat, (player) =>
        deal(player, event.number, Math.max(event.at, match.opensAt)),
      );
    case "board-closed":
      return change(match, event.seat, close);
    case "guessed": {
      const { seat, id, guess, marks, at } = event;
      const solved = isSolved(marks);
      const next = change(match, seat, (player) => ({
        ...player,
        points: player.points + Number(solved && match.stage === "regular"),
        boards: withLast(player.boards, (board) =>
          addRow(board, { id, guess, marks, at }, MATCH_ROWS),
        ),
      }));
      if (!solved || !match.round) return next;
      return { ...next, round: { ...match.round, solvers: [...match.round.solvers, seat] } };
    }
    case "time-added": {
      const later = (time: number | null): number | null =>
        time === null ? null : time + event.ms;
      const round = match.round && { ...match.round, closesAt: later(match.round.closesAt) };
      return { ...match, round, endsAt: later(match.endsAt) };
    }
    case "ranked":
      return { ...match, stage: "sudden-death", endsAt: null, ranking: event.ranking };
    case "finished":
      return { ...match, stage: "over", endsAt: event.at };
    case "missed-shown":
      return { ...match, rules: { ...match.rules, showMissed: true } };
  }
}

function change(match: Match, seat: Seat, update: (player: Player) => Player): Match {
  const players = match.players.map((player) => (player.seat === seat ? update(player) : player));
  return { ...match, players };
}

function deal(player: Player, number: number, at: number): Player {
  return { ...player, boards: [...player.boards, openBoard(number, at)] };
}

function close(player: Player): Player {
  return openBoardOf(player) ? { ...player, boards: withLast(player.boards, closeBoard) } : player;
}

function remove(match: Match, seat: Seat): Match {
  const others = (seats: readonly Seat[]): Seat[] => seats.filter((other) => other !== seat);
  const without = (round: Round | null): Round | null =>
    round && { ...round, ties: round.ties.map(others), solvers: others(round.solvers) };
  return {
    ...match,
    players: match.players.filter((player) => player.seat !== seat),
    ranking: withoutSeat(match.ranking, seat),
    round: without(match.round),
    lastRound: without(match.lastRound),
  };
}
