import type { BoardStatus } from "../doedle/board.ts";
import { type MatchRules, type Player, playerAt, type Seat } from "../doedle/match/state.ts";
import { type MatchView, type PlayerView, viewMatch, viewPlayer } from "../doedle/match/view.ts";
import type { BotLevel } from "./settings.ts";
import { type Member, matchTime, type Presence, type Room } from "./state.ts";

/** What everyone sees of the room as a whole. It changes with rounds, not with guesses. */
export interface RoomView {
  readonly host: Seat;
  readonly locked: boolean;
  readonly nicknames: boolean;
  readonly settings: MatchRules;
  /** A pack's name and size; never its words. */
  readonly pack: { readonly name: string; readonly words: number } | null;
  readonly matchNumber: number;
  readonly paused: boolean;
  readonly match: MatchView | null;
}

/** What everyone sees of one member. */
export interface Standing {
  readonly seat: Seat;
  readonly name: string;
  readonly bot: BotLevel | "";
  readonly presence: Presence;
  readonly playing: boolean;
  readonly points: number;
  /** The member's board on the word in play: its state and the rows used. */
  readonly board: BoardStatus | "none";
  readonly rows: number;
  /** The order of solving the shared word, from 1; otherwise 0. */
  readonly order: number;
  readonly totalPoints: number;
  readonly wins: number;
}

/** What one member sees that nobody else does. */
export interface SeatView extends PlayerView {
  readonly seat: Seat;
  readonly matchNumber: number;
}

export function viewRoom(room: Room, now: number): RoomView {
  return {
    host: room.host,
    locked: room.locked,
    nicknames: room.nicknames,
    settings: room.settings,
    pack: room.pack && { name: room.pack.name, words: room.pack.entries.length },
    matchNumber: room.matchNumber,
    paused: room.pausedAt !== null,
    match: room.match && viewMatch(room.match, matchTime(room, now)),
  };
}

export function viewStanding({ match }: Room, member: Member, player?: Player): Standing {
  const round = match?.round;
  const last = player?.boards.at(-1);
  const board = round && last?.number !== round.number ? undefined : last;
  return {
    seat: member.seat,
    name: member.name,
    bot: member.bot ?? "",
    presence: member.presence,
    playing: member.playing,
    points: player?.points ?? 0,
    board: board?.status ?? "none",
    rows: board?.rows.length ?? 0,
    order: round ? round.solvers.indexOf(member.seat) + 1 : 0,
    totalPoints: member.totalPoints,
    wins: member.wins,
  };
}

export function viewSeat({ match, matchNumber }: Room, seat: Seat): SeatView {
  const player = match && playerAt(match, seat);
  const boards = player ? viewPlayer(match, player) : { board: null, previous: null };
  return { seat, matchNumber, ...boards };
}
