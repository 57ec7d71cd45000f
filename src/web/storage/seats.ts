import { isRecord, isString } from "./envelope.ts";
import { readLocal, removeLocal, writeLocal } from "./local.ts";

/** The token that holds this browser's seat in a room. */
export function seatToken(code: string): string | undefined {
  return readLocal(`seat:${code}`, isString);
}

export function keepSeat(code: string, token: string): void {
  writeLocal(`seat:${code}`, token);
}

export function forgetSeat(code: string): void {
  removeLocal(`seat:${code}`);
}

const VISIT_MS = 3 * 3600_000;

function isVisit(value: unknown): value is { code: string; at: number } {
  return isRecord(value) && isString(value.code) && typeof value.at === "number";
}

/** The room that this browser was in a short while ago, and has not left. */
export function lastRoom(): string | undefined {
  const visit = readLocal("last-room", isVisit);
  return visit && Date.now() - visit.at < VISIT_MS ? visit.code : undefined;
}

export function setLastRoom(code: string | null): void {
  if (code) writeLocal("last-room", { code, at: Date.now() });
  else removeLocal("last-room");
}
