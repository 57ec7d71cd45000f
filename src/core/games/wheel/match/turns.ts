import type { Refusal } from "../../../base/refusal.ts";
import { isRefusal, refuse } from "../../../base/refusal.ts";
import { isDue } from "../../../base/time.ts";
import type { MatchContext } from "../../../match/form.ts";
import type { MatchFact, Round } from "../../../match/match.ts";
import type { RoomWheelMove } from "../schemas.ts";
import { judge, spinWith } from "../wheel.ts";
import { bonusOf, buzzIn, buzzStep, decideBuzzed } from "./buzz.ts";
import { HIDDEN_TILE_POINTS } from "./rules.ts";
import type { MatchAction, Table, WheelFact, WheelMatch, WheelPlayer } from "./state.ts";
import { countFound, isOpen, playOf, uncovers } from "./state.ts";

/** How often running every side may let its time pass before the phrase is given up. */
const IDLE_ROUNDS = 2;

export function decideInTurn(
  match: WheelMatch,
  player: WheelPlayer,
  move: Exclude<RoomWheelMove, { type: "write" }>,
  { now, random }: MatchContext,
): WheelFact[] | Refusal {
  const { table, rules } = match;
  const { seat } = player;
  if (table.buzz) return decideBuzzed(match, player, move);
  if (move.type === "buzz") return buzzIn(match, player, now);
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
  const action = judge(
    { ...table, language: rules.language },
    move,
    () => spinWith(random),
    match.phrases.at(-1)?.also,
  );
  if (isRefusal(action)) return action;
  if (action.type === "spun") {
    const spin = { segment: action.segment, prize: action.prize, restsAt: now + rules.spinMs };
    return [{ type: "spin-begun", seat, spin }];
  }
  return [played(match, player, table, action)];
}

/** An action with what it earns. */
export function played(
  match: WheelMatch,
  player: WheelPlayer,
  puzzle: Pick<Table, "text" | "tried" | "stake">,
  action: MatchAction,
): WheelFact {
  let gain = uncovers(puzzle, action, match.rules.language) ? bonusOf(match) : 0;
  if (action.type === "attempted" && action.right && match.rules.earlyPays) {
    const [found, all] = countFound(puzzle, match.rules.language);
    gain += HIDDEN_TILE_POINTS * (all - found);
  }
  if (action.type === "called") gain += (puzzle.stake ?? 0) * action.count;
  if (action.type === "spun" && action.prize === "bankrupt")
    gain -= playOf(match, player)?.earned ?? 0;
  return { type: "played", seat: player.seat, action, gain };
}

export function turnsStep(match: WheelMatch, round: Round, now: number): (WheelFact | MatchFact)[] {
  const { turn, idle, buzz, last } = match.table;
  if (buzz) return buzzStep(match, now);
  const seated = match.players.filter((player) => isOpen(match, player));
  const present = seated.filter((player) => player.present);
  // A room that everyone has left goes on by the clock alone, so its phrases are not used up at once.
  const players = present.length > 0 ? present : seated;
  const givenUp = players.every(
    ({ side }) => idle.filter((other) => other === side).length >= IDLE_ROUNDS,
  );
  if (round.solvers.length > 0 || givenUp) return [{ type: "round-closed" }];

  const give = ({ seat }: WheelPlayer, byToken = false): WheelFact[] => {
    const { turnMs } = match.rules;
    const dueAt = turnMs === null ? null : Math.max(now, match.opensAt) + turnMs;
    return [{ type: "turn-given", seat, dueAt, byToken }];
  };
  const holder = players.find(({ seat }) => seat === turn?.seat);
  if (!turn || !holder) return give(nextInLine(match, players, round));
  if (turn.after === "stay") return give(holder);
  if (turn.after === "pass") {
    // A token saves a turn that was lost, and not one that ends with its one letter found.
    const isLost = !(last?.action.type === "called" && last.action.count > 0);
    return isLost && match.tokens.includes(turn.side)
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
  players: readonly WheelPlayer[],
  round: Round,
): WheelPlayer {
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
