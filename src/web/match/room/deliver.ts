import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { RoomMove } from "../../../core/room/commands.ts";
import type { RoomConnection } from "../../../protocol/connection-types.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { deliver, waitingMoves } from "../../run/outbox.ts";

export interface Delivery {
  readonly send: RoomConnection["send"];
  /** A move that was refused when the place where it was made had gone from the screen. */
  readonly undelivered: Signal<{ move: unknown; failure: Failure } | null>;
}

/** Sends commands so that each move is either counted or reported, whatever becomes of the page. */
export function startDelivery(
  code: string,
  connection: RoomConnection,
  joins: () => number,
): Delivery {
  const undelivered: Delivery["undelivered"] = signal(null);

  async function sendMove(command: RoomMove, fromEarlierPage: boolean): Promise<Failure | null> {
    const joinsBefore = joins();
    // The connection sends a move again by itself, so "unreachable" means that it has closed for good.
    const hasClosed = (answer: Failure | null): boolean => answer?.refused === "unreachable";
    const failure = await deliver(code, command, () => connection.send(command), hasClosed);
    if (!failure || hasClosed(failure)) return failure;
    const overtaken = failure.refused === "word-over" && joins() !== joinsBefore;
    if (fromEarlierPage || overtaken) undelivered.value = { move: command.move, failure };
    return failure;
  }

  for (const command of waitingMoves<RoomMove>(code)) void sendMove(command, true);
  return {
    undelivered,
    send: (command) =>
      command.type === "move" ? sendMove(command, false) : connection.send(command),
  };
}
