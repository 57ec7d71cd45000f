import { local } from "./local.ts";

const visit = local("last-room");
const VISIT_MS = 3 * 3600_000;

/** The room that this person was in a short while ago, and has not left. */
export function lastRoom(): string | undefined {
  const { code, at = 0 } = visit.get() ?? {};
  return Date.now() - at < VISIT_MS ? code : undefined;
}

export function setLastRoom(code: string | null): void {
  if (code) visit.put({ code, at: Date.now() });
  else visit.remove();
}
