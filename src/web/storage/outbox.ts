import type { RoomMove } from "../../core/room/commands.ts";
import { isRecord, isString } from "./envelope.ts";
import { localKeys, readLocal, removeLocal, writeLocal } from "./local.ts";

function isMove(value: unknown): value is RoomMove {
  return isRecord(value) && isString(value.id) && isRecord(value.move);
}

/** Moves that a room has not answered. They wait here through a reload or a closed tab. */
export function waitingMoves(code: string): RoomMove[] {
  return localKeys(`outbox:${code}:`).flatMap((key) => readLocal(key, isMove) ?? []);
}

export function keepMove(code: string, move: RoomMove): void {
  writeLocal(`outbox:${code}:${move.id}`, move);
}

export function forgetMove(code: string, move: RoomMove): void {
  removeLocal(`outbox:${code}:${move.id}`);
}
