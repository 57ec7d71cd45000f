import type { ReadonlySignal } from "@preact/signals";
import type { MatchRules, Seat } from "../../../core/match/match.ts";
import type { MatchView } from "../../../core/match/view.ts";
import { isUnderWay } from "../../../core/room/night/state.ts";
import type { Reaction, ReactionKind } from "../../../core/room/reactions.ts";
import { isInRoom } from "../../../core/room/survey.ts";
import type { RoomView, SeatView, Standing } from "../../../core/room/view.ts";
import type { Closure } from "../../../protocol/connection-types.ts";
import { nightText } from "../../locales/night.ts";
import { hostText, matchText } from "../../locales/room.ts";
import { newMoveId } from "../../run/outbox.ts";
import { explainFailure } from "../../ui/remote/failures.ts";
import type { Delivery } from "./deliver.ts";
import type { Overview } from "./overview.ts";
import type { RoomGame } from "./room-game.ts";

/** A room as signals, so that a rival's move redraws the standings and nothing else. */
export interface LiveRoom extends Delivery {
  readonly code: string;
  readonly online: ReadonlySignal<boolean>;
  readonly closed: ReadonlySignal<Closure | null>;
  readonly view: ReadonlySignal<RoomView | null>;
  /** Of the match, or in the lobby of the next one. */
  readonly game: ReadonlySignal<RoomGame>;
  /** In a hall, only some of them. */
  readonly standings: ReadonlySignal<readonly Standing[]>;
  readonly overview: ReadonlySignal<Overview>;
  readonly seat: ReadonlySignal<SeatView | null>;
  /** The seat of this browser. A big screen has that too, though it has no `seat`. */
  readonly operator: ReadonlySignal<Seat | null>;
  /** What is left now of a time that the view gave. The device's own clock plays no part. */
  timeLeft(ms: number): number;
  followAll(wanted: boolean): void;
  react(kind: ReactionKind): void;
  /** The latest, each with a number of its own. */
  readonly reactions: ReadonlySignal<readonly (Reaction & { id: number })[]>;
}

/** What every part of a room's screen is given, once the first view is in. */
export interface RoomProps {
  room: LiveRoom;
  view: RoomView;
}

export interface MatchProps<Rules = MatchRules, Play = unknown> extends RoomProps {
  match: MatchView<Rules, Play>;
}

export function isHost({ room, view }: RoomProps): boolean {
  return room.operator.value === view.host;
}

/** The host, and no stand-in. */
export function isOwner(props: RoomProps): boolean {
  return isHost(props) && props.view.host === props.view.owner;
}

/** A match or a game night is under way, and needs nothing from the host just now. */
export function runsByItself({ match, paused, night }: RoomView): boolean {
  if (paused) return false;
  return isUnderWay(night) || (match !== null && match.stage !== "over" && !waitsForNext(match));
}

export function waitsForNext({ heldAfter, goesOnInMs }: MatchView): boolean {
  return heldAfter !== null && goesOnInMs === null;
}

/** What a player is told who has no part in the word in play. */
export function waitingNote({ room, view, match }: MatchProps): string {
  if (view.night && !view.night.seats.includes(room.seat.value?.seat ?? -1))
    return nightText().nextRound;
  const isLast = match.wordNumber !== null && match.wordNumber + 1 === match.rules.words;
  if (!isLast) return room.game.value.wording(match.rules).waitForRound;
  return view.night ? matchText().waitForOthers : matchText().lastWord;
}

/** What the room is told of a host who is not there. One who is only offline is not missed in play. */
export function absenceNote(view: RoomView): string | undefined {
  if (!view.hostAbsence) return undefined;
  const [text, hasLeft] = [hostText(), view.hostAbsence === "left"];
  if (runsByItself(view)) return hasLeft ? text.hostLeftInPlay : undefined;
  return hasLeft ? text.hostLeft : text.hostOffline;
}

export function standingAt(room: LiveRoom, seat: Seat | undefined): Standing | undefined {
  return room.standings.value.find((standing) => standing.seat === seat);
}

export function ownStanding(room: LiveRoom): Standing | undefined {
  return standingAt(room, room.seat.value?.seat);
}

/** Those who play on this device: its owner, and anyone who shares it. */
export function playersHere(room: LiveRoom): Standing[] {
  const own = room.seat.value?.seat;
  return room.standings.value.filter((member) => member.device === own && isInRoom(member));
}

/** Sends a move of the match on the screen. It resolves with the reason if the move is refused. */
export async function sendMove(
  { room, view }: RoomProps,
  wordNumber: number,
  move: object,
  seat?: Seat,
): Promise<string | null> {
  const failure = await room.send({
    type: "move",
    id: newMoveId(),
    match: view.matchNumber,
    wordNumber,
    move,
    seat,
  });
  return failure && (room.game.peek().explain(failure) ?? explainFailure(failure));
}
