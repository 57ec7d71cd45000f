import { signal } from "@preact/signals";
import { parseCode, routeOfCode } from "../../../core/room/code.ts";

/** A pairing or recovery code on its way to /me. It stays out of the address, and so of the history. */
export const givenCode = signal<string | null>(null);

/** The same for a pupil's card or a teacher's invitation, on its way to /c. */
export const givenPass = signal<{ code: string; returnTo?: string } | null>(null);

export function followPass(text: string, returnTo?: string): boolean {
  const code = parseCode(text, "card") ?? parseCode(text, "teacher");
  givenPass.value = code ? { code, returnTo } : null;
  return code !== null;
}

/** Where a code of any kind leads, or a link that holds one. */
export function followCode(text: string): string | null {
  givenCode.value = parseCode(text, "pairing") ?? parseCode(text, "recovery");
  return givenCode.value ? "/me" : followPass(text) ? "/c" : routeOfCode(text);
}
