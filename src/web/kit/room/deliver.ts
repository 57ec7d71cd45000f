import type { Signal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { RoomMove } from "../../../core/room/commands.ts";
import type { Failure } from "../../../protocol/api.ts";
import type { RoomConnection } from "../../../protocol/connection-types.ts";
import { forgetMove, keepMove, waitingMoves } from "../../storage/outbox.ts";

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

  async function deliver(command: RoomMove, fromEarlierPage: boolean): Promise<Failure | null> {
    const joinsBefore = joins();
    keepMove(code, command);
    const failure = await connection.send(command);
    // A move is "unreachable" only when its connection has closed for good.
    if (failure?.refused === "unreachable") return failure;
    forgetMove(code, command);
    const overtaken = failure?.refused === "word-over" && joins() !== joinsBefore;
    if (failure && (fromEarlierPage || overtaken))
      undelivered.value = { move: command.move, failure };
    return failure;
  }

  for (const command of waitingMoves(code)) void deliver(command, true);
  return {
    undelivered,
    send: (command) =>
      command.type === "move" ? deliver(command, false) : connection.send(command),
  };
}
