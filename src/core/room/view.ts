import { isRefusal } from "../base/refusal.ts";
import { gameOf } from "../game/game.ts";
import type { Settings } from "../game/rules.ts";
import type { Boards, BotLevel, MatchForms, Progress } from "../match/form.ts";
import type { Contestant, Seat, Side } from "../match/match.ts";
import { playerAt } from "../match/match.ts";
import { partsOf, shareOf } from "../match/team-score.ts";
import type { MatchView } from "../match/view.ts";
import { viewMatch } from "../match/view.ts";
import { type DuelView, viewDuel } from "./duel/state.ts";
import { nextRules, waitsForOwner } from "./host.ts";
import { type NightView, viewNight } from "./night/view.ts";
import type { Member, PastMatch, Presence, Room } from "./state.ts";
import {
  chosenGame,
  isPresent,
  matchTime,
  runningMatch,
  settingsOf,
  shownName,
  takesReactions,
} from "./state.ts";

/** What everyone sees of the room as a whole. */
export interface RoomView {
  readonly host: Seat;
  /** The host is a stand-in unless this is the same seat. */
  readonly owner: Seat;
  /** Nobody stands in for the owner, or inherits the role. */
  readonly waitsForOwner: boolean;
  /** Why nobody is there to start a match or go on with it. */
  readonly hostAbsence: "left" | "offline" | null;
  readonly teams: readonly { readonly wins: number; readonly totalPoints: number }[];
  /** Empty during a match. */
  readonly pastMatches: readonly PastMatch[];
  readonly isLesson: boolean;
  readonly night: NightView | null;
  readonly duel: DuelView | null;
  readonly reactions: boolean;
  readonly locked: boolean;
  readonly nicknames: boolean;
  /** Of the next match. */
  readonly game: string;
  readonly settings: Settings;
  /** Whether several people could play that match on one device. */
  readonly sharing: boolean;
  /** A pack's name and size; never its words. */
  readonly pack: { readonly name: string; readonly source?: string; readonly words: number } | null;
  readonly matchNumber: number;
  readonly paused: boolean;
  readonly match: MatchView | null;
}

/** What everyone sees of one member. */
export interface Standing extends Required<Progress> {
  readonly seat: Seat;
  readonly name: string;
  readonly bot: BotLevel | "";
  /** The seat whose device they play on, which is usually their own. */
  readonly device: Seat;
  readonly presence: Presence;
  readonly playing: boolean;
  /** -1 for none. */
  readonly team: number;
  readonly helped: boolean;
  /** Their side in the match, or -1. It follows the match alone, so a finished one never changes. */
  readonly side: Side;
  readonly points: number;
  /** In teams: what they have added to the team's score, and in how many words they count. */
  readonly share: number;
  readonly counted: number;
  /** The order of solving the shared word, from 1; otherwise 0. */
  readonly order: number;
  readonly totalPoints: number;
  readonly wins: number;
}

/** What one member sees that nobody else does. */
export interface SeatView<Board = unknown> extends Boards<Board> {
  readonly seat: Seat;
  readonly matchNumber: number;
  readonly lastMatch: number;
  /** For the room's owner while they watch, in the game's own form. */
  readonly forHost?: object;
}

/** Points are added up by game. Those on show are of the one that was played last. */
export function talliedGame({
  match,
  pastMatches,
}: {
  match: { game: string } | null;
  pastMatches: readonly PastMatch[];
}): string {
  return (match ?? pastMatches.at(-1))?.game ?? "";
}

function absenceOf(host: Member | undefined): RoomView["hostAbsence"] {
  if (!host || isPresent(host) || host.atScreen) return null;
  return host.presence === "left" ? "left" : "offline";
}

export function viewRoom(games: MatchForms, room: Room, now: number): RoomView {
  const { match, pack } = room;
  const game = chosenGame(games, room);
  const settings = settingsOf(game, room);
  const rules = nextRules(games, room);
  const canShare = !isRefusal(rules) && (game.sharesDevice?.(rules) ?? false);
  return {
    host: room.host,
    owner: room.owner,
    waitsForOwner: waitsForOwner(room),
    hostAbsence: absenceOf(room.members[room.host]),
    teams: room.teams.map(({ wins, totals }) => ({
      wins,
      totalPoints: totals[talliedGame(room)] ?? 0,
    })),
    pastMatches: runningMatch(room) ? [] : room.pastMatches,
    isLesson: room.lesson !== undefined,
    night: viewNight(games, room, now),
    duel: room.duel && viewDuel(room.duel),
    reactions: takesReactions(room),
    locked: room.locked,
    nicknames: room.nicknames,
    game: game.id,
    settings,
    sharing: !room.lesson && (Boolean(room.night) || canShare),
    pack: pack && { name: pack.name, source: pack.source, words: pack.sizes[game.id] ?? 0 },
    matchNumber: room.matchNumber,
    paused: room.pausedAt !== null,
    match: match && viewMatch(gameOf(games, match.game), match, matchTime(room, now)),
  };
}

const NO_PROGRESS: Progress = { board: "none", progress: 0 };

export function viewStanding(
  games: MatchForms,
  room: Room,
  member: Member,
  player?: Contestant,
): Standing {
  const { match } = room;
  const {
    board,
    progress,
    trail = "",
  } = match && player ? gameOf(games, match.game).viewProgress(match, player) : NO_PROGRESS;
  const inTeam = match?.rules.teams && player;
  // Someone who went again without a move is not listed.
  const isListed =
    player && (player.moves.length > 0 || (!player.left && (player.present || board !== "none")));
  return {
    seat: member.seat,
    name: shownName(room, member),
    bot: member.bot ?? "",
    device: member.keeper ?? member.seat,
    presence: member.presence,
    playing: member.playing,
    team: member.team ?? -1,
    helped: member.helped ?? false,
    side: isListed ? player.side : -1,
    trail,
    points: player?.points ?? 0,
    share: inTeam ? shareOf(match, player) : 0,
    counted: inTeam ? partsOf(match, player).length : 0,
    board,
    progress,
    order: player ? (match?.round?.solvers.indexOf(member.seat) ?? -1) + 1 : 0,
    totalPoints: member.totals[talliedGame(room)] ?? 0,
    wins: member.wins,
  };
}

export function viewSeat(
  games: MatchForms,
  { match, matchNumber, members, owner }: Room,
  seat: Seat,
): SeatView {
  const player = match && playerAt(match, seat);
  const boards = player
    ? gameOf(games, match.game).viewBoards(match, player)
    : { board: null, previous: null };
  const watches = seat === owner && !members[seat]?.playing;
  const game = match && watches && gameOf(games, match.game);
  // An owner who has only just stood aside could still go back and answer.
  const forHost = game && !(player && game.canMove(match, player)) && game.viewForHost?.(match);
  return {
    seat,
    matchNumber,
    lastMatch: members[seat]?.lastMatch ?? 0,
    ...boards,
    ...(forHost && { forHost }),
  };
}
