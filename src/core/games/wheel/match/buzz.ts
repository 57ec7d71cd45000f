import { isRefusal, type Refusal, refuse } from "../../../base/refusal.ts";
import { isDue } from "../../../base/time.ts";
import { playerAt } from "../../../match/match.ts";
import type { RoomWheelMove } from "../schemas.ts";
import { judge } from "../wheel.ts";
import { WHEEL_TIMES } from "./rules.ts";
import type { WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { countFound, playOf } from "./state.ts";

/** Half the letters show, and nobody is typing a solution. */
export function isOpenToBuzz({ rules, table, round, stage }: WheelMatch): boolean {
  if (!rules.buzz || !round || stage !== "regular" || table.buzz || !table.turn) return false;
  const [found, all] = countFound(table, rules.language);
  return 2 * found >= all && !table.turn.solving;
}

export function buzzIn(match: WheelMatch, player: WheelPlayer, now: number): WheelFact[] | Refusal {
  if (match.table.buzz || match.table.turn?.solving) return refuse("someone-solves");
  if (match.table.turn?.seat === player.seat) return refuse("own-turn");
  if (!isOpenToBuzz(match)) return refuse("too-early-to-buzz");
  if (playOf(match, player)?.buzzed) return refuse("buzzed-once");
  return [{ type: "buzzed", seat: player.seat, dueAt: now + WHEEL_TIMES.buzzMs }];
}

/** With this rule, solving pays at least what the best letter did, so that it is worth the try. */
export function bonusOf({ rules, table }: WheelMatch): number {
  return rules.buzz ? Math.max(rules.bonus, table.bestGain) : rules.bonus;
}

/** While play is stopped, the one move that counts is the solution of whoever stopped it. */
export function decideBuzzed(
  match: WheelMatch,
  { seat }: WheelPlayer,
  move: RoomWheelMove,
): WheelFact[] | Refusal {
  const { table, rules, phrases } = match;
  if (seat !== table.buzz?.seat || move.type !== "solve") return refuse("someone-solves");
  const puzzle = { ...table, stake: null, language: rules.language };
  const action = judge(puzzle, move, () => 0, phrases.at(-1)?.also);
  if (isRefusal(action)) return action;
  const gain = action.type === "attempted" && action.right ? bonusOf(match) : 0;
  return [{ type: "played", seat, action, gain }];
}

export function buzzStep(match: WheelMatch, now: number): WheelFact[] {
  const { buzz } = match.table;
  if (!buzz || (playerAt(match, buzz.seat)?.present && !isDue(buzz.dueAt, now))) return [];
  return [{ type: "played", seat: buzz.seat, action: { type: "timed-out" }, gain: 0 }];
}
