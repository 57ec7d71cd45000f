import { isString, isStringList } from "./envelope.ts";
import { randomId } from "./id.ts";
import { readLocal, writeLocal } from "./local.ts";

/** The keys that own homework and places in leagues. The one that came by link last is last. */
export function keys(): string[] {
  return readLocal("keys", isStringList) ?? [];
}

export function addKey(key: string): void {
  writeLocal("keys", [...keys().filter((each) => each !== key), key]);
}

/** Something is about to belong to it, so the browser is asked not to clear its storage. */
export function ownKey(): string {
  void navigator.storage?.persist?.();
  if (keys().length === 0) addKey(randomId());
  return keys()[0] ?? "";
}

/** It opens nothing. The server knows by it that this browser has made a room before. */
export function creatorToken(): string {
  const token = readLocal("creator", isString) ?? randomId();
  writeLocal("creator", token);
  return token;
}
