import type { Identity } from "../../protocol/api.ts";
import { isRecord, isString } from "./envelope.ts";
import { readLocal, removeLocal, writeLocal } from "./local.ts";

/** The token that holds this browser's seat in a room. */
export function seatToken(code: string): string | undefined {
  return readLocal(`seat:${code}`, isString);
}

function isPeople(value: unknown): value is Identity[] {
  return (
    Array.isArray(value) &&
    value.every((person) => isString(person?.token) && isString(person.name))
  );
}

/** Everyone who has had a seat in the room on this device, which a class or a family may share. */
export function peopleOf(code: string): Identity[] {
  return readLocal(`people:${code}`, isPeople) ?? [];
}

/** For what outlasts a seat: its replays and reports. */
export function lastToken(code: string): string | undefined {
  return seatToken(code) ?? peopleOf(code).at(-1)?.token;
}

export function keepSeat(code: string, { token, name }: Identity): void {
  const people = peopleOf(code);
  if (!people.some((person) => person.token === token))
    writeLocal(`people:${code}`, [...people, { token, name }]);
  writeLocal(`seat:${code}`, token);
}

/** The next visit asks who it is. */
export function leaveSeat(code: string, name: string): void {
  const token = seatToken(code);
  if (token) keepSeat(code, { token, name });
  removeLocal(`seat:${code}`);
}

/** For a token that never got its seat. */
export function forgetSeat(code: string): void {
  writeLocal(
    `people:${code}`,
    peopleOf(code).filter(({ token }) => token !== seatToken(code)),
  );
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
