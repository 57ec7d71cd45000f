import { randomId } from "./id.ts";
import { local } from "./local.ts";

export function keys(): readonly string[] {
  return local("keys").get() ?? [];
}

export function addKey(key: string): void {
  local("keys").put([...keys().filter((each) => each !== key), key]);
}

/** Something is about to belong to it, so the browser is asked not to clear its storage. */
export function ownKey(): string {
  void navigator.storage?.persist?.();
  if (keys().length === 0) addKey(randomId());
  return keys()[0] ?? "";
}

export function creatorToken(): string {
  const token = local("creator").get() ?? randomId();
  local("creator").put(token);
  return token;
}
