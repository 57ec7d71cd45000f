import { signal } from "@preact/signals";
import type { Membership } from "../../protocol/league.ts";
import { isRecord, isString, isStringList } from "./envelope.ts";
import { readLocal, writeLocal } from "./local.ts";

/** With the key that holds the place. */
export interface KnownLeague extends Membership {
  readonly key: string;
}

function isLeagues(value: unknown): value is KnownLeague[] {
  return (
    Array.isArray(value) &&
    value.every(
      (league) =>
        isRecord(league) &&
        [league.code, league.key, league.title, league.since].every(isString) &&
        isStringList(league.puzzles),
    )
  );
}

/** As the server last listed them. */
export const leagues = signal<readonly KnownLeague[]>(readLocal("leagues", isLeagues) ?? []);

export function keepLeagues(listed: readonly KnownLeague[]): void {
  writeLocal("leagues", listed);
  // Whoever leaves a league takes their results along, and may bring today's back.
  const isListed = (result: string): boolean => listed.some(({ code }) => result.startsWith(code));
  writeLocal("posted", answeredResults().filter(isListed));
  leagues.value = listed;
}

const ANSWERS_KEPT = 500;

/** The results that the server has taken or turned down for good, each as "CODE GAME-ID". */
export function answeredResults(): string[] {
  return readLocal("posted", isStringList) ?? [];
}

export function noteAnswered(result: string): void {
  writeLocal("posted", [...new Set([...answeredResults(), result])].slice(-ANSWERS_KEPT));
}
