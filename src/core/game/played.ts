import type { PlayForm, RunContext } from "./game.ts";
import type { MatchOrigin, Origin } from "./played-schema.ts";
import type { RunEvent, RunRules } from "./run.ts";
import { decideRun, startRun } from "./run.ts";

/** One player's play of one game, as a browser keeps it. Its times are milliseconds since 1970. */
export interface Run<Rules = RunRules> {
  readonly id: string;
  readonly game: string;
  readonly createdAt: number;
  readonly origin: Origin;
  readonly rules: Rules;
  readonly events: readonly RunEvent[];
}

/** A match's events are the server's. The browser keeps the player's own view of the result. */
export interface KeptMatch<Rules = RunRules, Board = unknown>
  extends Omit<Run<Rules>, "origin" | "events"> {
  readonly origin: MatchOrigin;
  readonly boards: readonly Board[];
}

export type Played = Run | KeptMatch;

/** A run with its first words drawn and its clock not yet started. */
export function newRun(
  game: PlayForm,
  { id, origin, rules }: Pick<Run, "id" | "origin" | "rules">,
  context: RunContext,
): Run {
  const events = decideRun(game, startRun(rules), { type: "tick" }, context) as RunEvent[];
  return { id, game: game.id, createdAt: context.now, origin, rules, events };
}

export function isMatch(played: Played): played is KeptMatch {
  return played.origin.kind === "match";
}

export function isFinished(played: Played): boolean {
  return isMatch(played) || played.events.at(-1)?.type === "ended";
}

/** What the player did, as opposed to the words that were set. */
export function movesOf({ events }: Run): RunEvent[] {
  return events.filter(({ type }) => type !== "word-drawn");
}

export function isUntouched(played: Played): boolean {
  return !isMatch(played) && movesOf(played).length === 0;
}

/** A run may be set up days before it is played, so its last event gives its time. */
export function playedAt(played: Played): number {
  return (isMatch(played) ? undefined : played.events.at(-1)?.at) ?? played.createdAt;
}

/** A run that has been begun and not finished. */
export function isUnderWay(played: Played | undefined): boolean {
  return played !== undefined && !isFinished(played) && !isUntouched(played);
}

/** Whether each rule that is wanted has that value in the run. */
export function hasRules({ rules }: Run, wanted: RunRules): boolean {
  return Object.entries(wanted).every(([name, value]) => rules[name as keyof RunRules] === value);
}
