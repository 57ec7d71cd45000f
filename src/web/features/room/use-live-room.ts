import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Seat } from "../../../core/match/match.ts";
import { NO_SIGHT } from "../../../core/room/sight.ts";
import type { RoomView, SeatView } from "../../../core/room/view.ts";
import { connectToRoom } from "../../../protocol/connection.ts";
import type { Closure, Identity, RoomConnection } from "../../../protocol/connection-types.ts";
import { startDelivery } from "../../match/room/deliver.ts";
import type { LiveRoom } from "../../match/room/live-room.ts";
import { overviewOf } from "../../match/room/overview.ts";
import type { RoomGame } from "../../match/room/room-game.ts";
import { followUpgrades } from "./follow-upgrades.ts";

const REACTIONS_KEPT = 16;

type FindGame = (id: string | undefined) => RoomGame;

function open(
  code: string,
  identity: Identity | null,
  findGame: FindGame,
): [LiveRoom, RoomConnection] {
  const online = signal(false);
  const closed = signal<Closure | null>(null);
  const view = signal<RoomView | null>(null);
  const game = computed(() => findGame((view.value?.match ?? view.value)?.game));
  const sight = signal(NO_SIGHT);
  const standings = computed(() => sight.value.standings);
  const seat = signal<SeatView | null>(null);
  const operator = signal<Seat | null>(null);
  const overview = computed(() =>
    overviewOf(sight.value, view.value?.match ?? null, seat.value?.seat),
  );
  const reactions = signal<LiveRoom["reactions"]["value"]>([]);
  const seated = identity !== null && !identity.screen;
  let viewAt = 0;
  let joins = 0;

  const connection = connectToRoom(location.origin, code, identity, {
    onStatus(status) {
      online.value = status === "online";
      if (status === "online") joins++;
    },
    onClosed(reason) {
      closed.value = reason;
    },
    onRoom(next) {
      viewAt = performance.now();
      view.value = next;
    },
    onStandings(next) {
      sight.value = next;
    },
    onSeat(next) {
      operator.value = next.seat;
      if (seated) seat.value = next;
    },
    onReaction(next) {
      const id = (reactions.value.at(-1)?.id ?? 0) + 1;
      reactions.value = [...reactions.value, { ...next, id }].slice(-REACTIONS_KEPT);
    },
  });
  const timeLeft = (ms: number): number =>
    view.peek()?.paused ? ms : Math.max(0, ms - (performance.now() - viewAt));
  // A big screen in a player's browser must leave that player's moves alone.
  const delivery = startDelivery(seated ? code : "", connection, () => joins);
  return [
    {
      code,
      online,
      closed,
      view,
      game,
      standings,
      overview,
      seat,
      operator,
      timeLeft,
      followAll: connection.followAll,
      react: connection.react,
      reactions,
      ...delivery,
    },
    connection,
  ];
}

/** Connects for as long as the component is shown. */
export function useLiveRoom(code: string, identity: Identity | null, findGame: FindGame): LiveRoom {
  const [room, connection] = useMemo(() => open(code, identity, findGame), [code, identity]);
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
  useEffect(() => followUpgrades(room), [room]);
  return room;
}
