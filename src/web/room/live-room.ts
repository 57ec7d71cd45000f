import { type ReadonlySignal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { RoomView, SeatView, Standing } from "../../core/room/view.ts";
import type { Identity } from "../../protocol/api.ts";
import { connectToRoom } from "../../protocol/connection.ts";
import type { Closure, RoomConnection } from "../../protocol/connection-types.ts";

/** A room as signals, so that a rival's guess redraws the standings and nothing else. */
export interface LiveRoom {
  readonly code: string;
  readonly token: string | null;
  readonly online: ReadonlySignal<boolean>;
  readonly closed: ReadonlySignal<Closure | null>;
  readonly view: ReadonlySignal<RoomView | null>;
  readonly standings: ReadonlySignal<readonly Standing[]>;
  readonly seat: ReadonlySignal<SeatView | null>;
  readonly send: RoomConnection["send"];
  /** What is left now of a time that the view gave. The device's own clock plays no part. */
  timeLeft(ms: number): number;
}

/** What every part of a room's screen is given, once the first view is in. */
export interface RoomProps {
  room: LiveRoom;
  view: RoomView;
}

function open(code: string, identity: Identity | null): [LiveRoom, RoomConnection] {
  const online = signal(false);
  const closed = signal<Closure | null>(null);
  const view = signal<RoomView | null>(null);
  const standings = signal<readonly Standing[]>([]);
  const seat = signal<SeatView | null>(null);
  let viewAt = 0;

  const connection = connectToRoom(location.origin, code, identity, {
    onLink(link) {
      online.value = link === "online";
    },
    onClosed(reason) {
      closed.value = reason;
    },
    onRoom(next) {
      viewAt = performance.now();
      view.value = next;
    },
    onStandings(next) {
      standings.value = next;
    },
    onSeat(next) {
      seat.value = next;
    },
  });
  const timeLeft = (ms: number): number =>
    view.peek()?.paused ? ms : Math.max(0, ms - (performance.now() - viewAt));
  const send: LiveRoom["send"] = (command) => connection.send(command);
  const token = identity?.token ?? null;
  return [{ code, token, online, closed, view, standings, seat, send, timeLeft }, connection];
}

/** Connects for as long as the component is shown. With a null identity it is a big screen. */
export function useLiveRoom(code: string, identity: Identity | null): LiveRoom {
  const [room, connection] = useMemo(() => open(code, identity), [code, identity]);
  useEffect(() => {
    const listening = new AbortController();
    const refresh = (): void => void (document.hidden || connection.refresh());
    for (const event of ["online", "offline", "visibilitychange"]) {
      addEventListener(event, refresh, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      connection.close();
    };
  }, [connection]);
  return room;
}

export function isHost({ room, view }: RoomProps): boolean {
  return room.seat.value?.seat === view.host;
}

export function ownStanding(room: LiveRoom): Standing | undefined {
  return room.standings.value[room.seat.value?.seat ?? -1];
}
