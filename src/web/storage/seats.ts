import { isString } from "./envelope.ts";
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
