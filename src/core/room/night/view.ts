import { gameOf } from "../../game/game.ts";
import type { MatchForms } from "../../match/form.ts";
import type { Seat } from "../../match/match.ts";
import type { Room } from "../state.ts";
import { BREAK, type RoundId } from "./programme.ts";
import { matchOf } from "./rounds.ts";
import type { Night } from "./state.ts";
import { withoutKicked } from "./table.ts";

/** What everyone sees of a game night. */
export interface NightView extends Pick<Night, "minutes" | "stage" | "table" | "awards"> {
  /** The round in play, or in a break the next. */
  readonly round: RoundId | null;
  /** Counts the rounds that have been announced. A host's Skip names it. */
  readonly step: number;
  /** The round's number among those that count. */
  readonly number: number;
  /** In a break: the next round is played on a device each. */
  readonly needsDevices: boolean;
  readonly minutesLeft: number;
  readonly seats: readonly Seat[];
  /** In a break: until the table gives way to the next round, and until that begins. */
  readonly tableForMs: number;
  readonly startsInMs: number | null;
}

export function viewNight(games: MatchForms, room: Room, now: number): NightView | null {
  const { night, pausedAt } = room;
  if (!night) return null;
  const { minutes, stage, rounds } = night;
  const startsInMs = stage === "break" ? Math.max(0, night.dueAt - (pausedAt ?? now)) : null;
  const round = rounds.at(-1) ?? null;
  const next = stage === "break" && round && matchOf(games, room, night, round);
  return {
    minutes,
    stage,
    round,
    step: rounds.length,
    number: night.scored + 1,
    needsDevices: next ? !gameOf(games, next.game).sharesDevice?.(next.rules) : false,
    minutesLeft: Math.max(1, Math.round(minutes - night.usedMs / 60_000)),
    seats: night.seats,
    table: stage === "round" ? [] : withoutKicked(room, night.table),
    awards: night.awards,
    tableForMs: night.showsTable ? Math.max(0, (startsInMs ?? 0) - BREAK.introMs) : 0,
    startsInMs,
  };
}
