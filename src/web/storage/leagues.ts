import { signal } from "@preact/signals";
import type { CalendarDate } from "../../core/daily/dates.ts";
import type { Puzzle } from "../../core/daily/puzzles.ts";
import type { Failure } from "../../protocol/api.ts";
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

const ANSWERS_KEPT = 2000;

/** The results that the server has taken or turned down for good, each as "CODE GAME-ID". */
export function answeredResults(): string[] {
  return readLocal("posted", isStringList) ?? [];
}

export function noteAnswered(result: string): void {
  writeLocal("posted", [...new Set([...answeredResults(), result])].slice(-ANSWERS_KEPT));
}

/** A result that a league turned down. It is shown on the league's page until it is closed there. */
export interface Uncounted {
  readonly refused: Failure["refused"];
  readonly code: string;
  readonly puzzle: Puzzle;
  readonly date: CalendarDate;
}

const isUncounted = (value: unknown): value is Uncounted[] =>
  Array.isArray(value) &&
  value.every((each) => [each?.code, each?.puzzle, each?.date, each?.refused].every(isString));

export const uncounted = signal<readonly Uncounted[]>(readLocal("uncounted", isUncounted) ?? []);

export function keepUncounted(results: readonly Uncounted[]): void {
  writeLocal("uncounted", results);
  uncounted.value = results;
}
