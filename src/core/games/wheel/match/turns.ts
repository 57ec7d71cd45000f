import type { GameContext } from "../../../engine/game.ts";
import type { MatchFact, Round } from "../../../engine/match.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import { isRefusal, refuse } from "../../../engine/refusal.ts";
import { isDue } from "../../../engine/time.ts";
import { judge, spinWith } from "../wheel.ts";
import type { RoomWheelMove } from "./play.ts";
import type { Deed, Spinner, Table, WheelFact, WheelMatch } from "./state.ts";
import { goOf, isOpen, uncovers } from "./state.ts";

/** How often running every side may let its time pass before the phrase is given up. */
const IDLE_ROUNDS = 2;

export function decideInTurn(
  match: WheelMatch,
  player: Spinner,
  move: RoomWheelMove,
  { now, random }: GameContext,
): WheelFact[] | Refusal {
  const { table, rules } = match;
  const { seat } = player;
  if (table.turn?.seat !== seat) return refuse("not-your-turn");
  if (move.step !== match.step) return refuse("word-over");
  if (table.turn.spin) return refuse("spinning");
  if (move.type === "begin-solving") {
    if (table.stake !== null) return refuse("letter-first");
    if (table.turn.solving) return [];
    const { dueAt } = table.turn;
    const longer =
      dueAt === null || rules.solveMs === null ? null : Math.max(dueAt, now + rules.solveMs);
    return [{ type: "solving-begun", seat, dueAt: longer }];
  }
  const deed = judge({ ...table, language: rules.language }, move, () => spinWith(random));
  if (isRefusal(deed)) return deed;
  if (deed.type === "spun") {
    const spin = { segment: deed.segment, prize: deed.prize, restsAt: now + rules.spinMs };
    return [{ type: "spin-begun", seat, spin }];
  }
  return [played(match, player, table, deed)];
}

/** A deed with what it earns. */
export function played(
  match: WheelMatch,
  player: Spinner,
  puzzle: Pick<Table, "text" | "tried" | "stake">,
  deed: Deed,
): WheelFact {
  const { language, bonus } = match.rules;
  let gain = uncovers(puzzle, deed, language) ? bonus : 0;
  if (deed.type === "called") gain += (puzzle.stake ?? 0) * deed.count;
  if (deed.type === "spun" && deed.prize === "bankrupt") gain -= goOf(match, player)?.earned ?? 0;
  return { type: "played", seat: player.seat, deed, gain };
}

export function turnsStep(match: WheelMatch, round: Round, now: number): (WheelFact | MatchFact)[] {
  const { turn, idle } = match.table;
  const seated = match.players.filter((player) => isOpen(match, player));
  const present = seated.filter((player) => player.present);
  // A room that everyone has left goes on by the clock alone, so its phrases are not used up at once.
  const players = present.length > 0 ? present : seated;
  const givenUp = players.every(
    ({ side }) => idle.filter((other) => other === side).length >= IDLE_ROUNDS,
  );
  if (round.solvers.length > 0 || givenUp) return [{ type: "round-closed" }];

  const give = ({ seat }: Spinner, byToken = false): WheelFact[] => {
    const { turnMs } = match.rules;
    const dueAt = turnMs === null ? null : Math.max(now, match.opensAt) + turnMs;
    return [{ type: "turn-given", seat, dueAt, byToken }];
  };
  const holder = players.find(({ seat }) => seat === turn?.seat);
  if (!turn || !holder) return give(nextInLine(match, players, round));
  if (turn.after === "stay") return give(holder);
  if (turn.after === "pass") {
    return match.tokens.includes(turn.side)
      ? give(holder, true)
      : give(nextInLine(match, players, round));
  }
  if (turn.spin && isDue(turn.spin.restsAt, now)) {
    const { segment, prize } = turn.spin;
    return [played(match, holder, match.table, { type: "spun", segment, prize })];
  }
  return isDue(turn.dueAt, now) ? [played(match, holder, match.table, { type: "timed-out" })] : [];
}

/** The side that starts moves on with each phrase. Of a team, whoever has waited longest plays. */
function nextInLine(
  { table, served }: WheelMatch,
  players: readonly Spinner[],
  round: Round,
): Spinner {
  const sides = [...new Set(players.map(({ side }) => side))].sort((a, b) => a - b);
  const { turn } = table;
  const next = turn
    ? (sides.find((side) => side > turn.side) ?? sides[0])
    : sides[round.number % sides.length];
  const members = players.filter(({ side }) => side === next);
  return members.reduce((first, other) =>
    served.indexOf(other.seat) < served.indexOf(first.seat) ? other : first,
  );
}
