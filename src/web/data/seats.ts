import type { Identity } from "../../protocol/connection-types.ts";
import { local } from "./local.ts";

const [seats, people, visit] = [local("seat"), local("people"), local("last-room")];
const VISIT_MS = 3 * 3600_000;

export function seatToken(code: string): string | undefined {
  return seats.get(code);
}

/** Everyone who has had a seat in the room on this device, which a class or a family may share. */
export function peopleOf(code: string): readonly Identity[] {
  return people.get(code) ?? [];
}

/** For what outlasts a seat: its replays and reports. */
export function lastToken(code: string): string | undefined {
  return seatToken(code) ?? peopleOf(code).at(-1)?.token;
}

export function keepSeat(code: string, { token, name }: Identity): void {
  const known = peopleOf(code);
  if (!known.some((person) => person.token === token))
    people.put([...known, { token, name }], code);
  seats.put(token, code);
}

/** The next visit asks who it is. */
export function leaveSeat(code: string, name: string): void {
  const token = seatToken(code);
  if (token) keepSeat(code, { token, name });
  seats.remove(code);
}

/** For a token that never got its seat. */
export function forgetSeat(code: string): void {
  const others = peopleOf(code).filter(({ token }) => token !== seatToken(code));
  people.put(others, code);
  seats.remove(code);
}

/** The room that this browser was in a short while ago, and has not left. */
export function lastRoom(): string | undefined {
  const { code, at = 0 } = visit.get() ?? {};
  return Date.now() - at < VISIT_MS ? code : undefined;
}

export function setLastRoom(code: string | null): void {
  if (code) visit.put({ code, at: Date.now() });
  else visit.remove();
}
