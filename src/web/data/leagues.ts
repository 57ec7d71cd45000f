import { signal } from "@preact/signals";
import type { ValueOf } from "./collections.ts";
import { local } from "./local.ts";

export type KnownLeague = ValueOf<"leagues">[number];

const ANSWERS_KEPT = 2000;

export const leagues = signal(local("leagues").get() ?? []);
export const uncounted = signal(local("uncounted").get() ?? []);

export function keepLeagues(listed: readonly KnownLeague[]): void {
  local("leagues").put(listed);
  // Whoever leaves a league takes their results along, and may bring today's back.
  const isListed = (result: string): boolean => listed.some(({ code }) => result.startsWith(code));
  local("posted").put(answeredResults().filter(isListed));
  leagues.value = listed;
}

export function answeredResults(): readonly string[] {
  return local("posted").get() ?? [];
}

export function noteAnswered(result: string): void {
  local("posted").put([...new Set([...answeredResults(), result])].slice(-ANSWERS_KEPT));
}

export function keepUncounted(results: ValueOf<"uncounted">): void {
  local("uncounted").put(results);
  uncounted.value = results;
}
