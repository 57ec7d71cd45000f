import { signal } from "@preact/signals";
import { parseCode, routeOfCode } from "../../../core/room/code.ts";

/** A pairing or recovery code on its way to /me. It stays out of the address, and so of the history. */
export const givenCode = signal<string | null>(null);

/** Where a code of any kind leads, or a link that holds one. */
export function followCode(text: string): string | null {
  givenCode.value = parseCode(text, "pairing") ?? parseCode(text, "recovery");
  return givenCode.value ? "/me" : routeOfCode(text);
}
