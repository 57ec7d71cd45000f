import { earliest, isDue } from "../base/time.ts";
import type { MatchContext, MatchForm } from "./form.ts";
import type { Contestant, Fact, Match, MatchFact, Round } from "./match.ts";
import { holdEndsAt, isHeld } from "./match.ts";
import { benchAbsent, openTies, rankByPoints, rankBySolving, solvingSides } from "./ranking.ts";
import { scoreSides, settleParts, shareOf } from "./team-score.ts";

/** A match is held in memory, so it has to end. This is five guesses a word for 1,000 players on 100 words. */
export const MAX_MOVES = 500_000;

export function matchDeadline(game: MatchForm, match: Match): number | null {
  if (match.stage === "over") return null;
  return earliest([
    match.endsAt,
    match.round?.closesAt ?? null,
    holdEndsAt(match),
    game.nextDeadline?.(match) ?? null,
  ]);
}

/** What has to happen next without anyone asking. Empty when the match is at rest. */
export function nextStep(game: MatchForm, match: Match, context: MatchContext): Fact[] {
  if (match.stage === "over") return [];
  if (match.stage === "sudden-death") return suddenDeathStep(game, match, context);
  if (isHeld(match)) return isDue(holdEndsAt(match), context.now) ? [{ type: "released" }] : [];
  if (match.moveCount >= MAX_MOVES) return endRegularPlay(game, match);
  const step = isDue(match.endsAt, context.now) ? null : game.nextStep(match, context);
  // The last word waits too, so that it can be talked about like the others.
  const goesOn =
    step?.some(({ type }) => type === "round-opened") ?? !isDue(match.endsAt, context.now);
  const hold = goesOn && match.lastRound && !match.held && holdOf(game, match, context.now);
  return hold ? [hold] : (step ?? endRegularPlay(game, match));
}

function holdOf(game: MatchForm, match: Match, now: number): MatchFact | null {
  if (match.rules.waitForHost) return { type: "held" };
  const ms = game.restMs?.(match);
  return ms ? { type: "held", until: now + ms } : null;
}

export function endRegularPlay(game: MatchForm, match: Match): MatchFact[] {
  const settled = settleParts(match);
  const shares = settled.players.map((each) => ({
    side: each.side,
    share: shareOf(settled, each),
  }));
  const ranking = benchAbsent(game, rankByPoints(scoreSides(shares)), match);
  return [
    { type: "round-closed", cut: true },
    { type: "ranked", ranking },
  ];
}

export function endSuddenDeathWord(game: MatchForm, match: Match, round: Round): MatchFact[] {
  const ranking = benchAbsent(game, rankBySolving(match, round), match);
  return [{ type: "round-closed" }, { type: "ranked", ranking }];
}

/** A room that everyone has left waits for the clock, so that its words are not used up at once. */
export function allAreDone<Player extends Contestant>(
  players: readonly Player[],
  canMove: (player: Player) => boolean,
): boolean {
  const isAtWork = (player: Player): boolean => player.present && canMove(player);
  return !players.some(isAtWork) && players.some(({ present }) => present);
}

/** The facts that draw a word and begin its count-in. */
export function openRound<Own>(
  [drawn, number]: [Own, number],
  { rules, players }: Match,
  now: number,
  { ms, quota = null, ties = [] }: { ms: number | null } & Partial<Pick<Round, "quota" | "ties">>,
): (Own | MatchFact)[] {
  const opensAt = now + rules.countInMs;
  const tied = new Set(ties.flat());
  const seats = players
    .filter(({ side }) => tied.size === 0 || tied.has(side))
    .map(({ seat }) => seat);
  const closesAt = ms === null ? null : opensAt + ms;
  return [drawn, { type: "round-opened", number, opensAt, closesAt, quota, ties, seats }];
}

function suddenDeathStep(game: MatchForm, match: Match, context: MatchContext): Fact[] {
  const { round, rules } = match;
  if (round) {
    const solved = solvingSides(match, round);
    const over =
      (rules.playOff && solved.size > 0) ||
      round.ties.every((tie) => tie.filter((side) => !solved.has(side)).length <= 1) ||
      !match.players.some((player) => player.present && game.canMove(match, player)) ||
      isDue(round.closesAt, context.now);
    return over ? endSuddenDeathWord(game, match, round) : (game.nextStep(match, context) ?? []);
  }
  const ties = openTies(match.ranking, match);
  if (ties.length === 0) return [{ type: "finished" }];
  return openRound(game.draw(match, context), match, context.now, {
    ms: rules.suddenDeathMs,
    ties,
  });
}
