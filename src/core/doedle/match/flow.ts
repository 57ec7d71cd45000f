import { earliest, isDue } from "../../game.ts";
import { benchAbsent, openTies, rankByPoints, rankBySolving } from "./ranking.ts";
import {
  COUNT_IN_MS,
  type Match,
  type MatchContext,
  type MatchFact,
  openBoardOf,
  type Player,
  type Round,
  SUDDEN_DEATH_MS,
  SUDDEN_DEATH_WORDS,
} from "./state.ts";

export function nextDeadline(match: Match): number | null {
  return match.stage === "over" ? null : earliest([match.endsAt, match.round?.closesAt ?? null]);
}

/** What has to happen next without anyone asking. Empty when the match is at rest. */
export function nextStep(match: Match, context: MatchContext): MatchFact[] {
  if (match.stage === "over") return [];
  if (match.stage === "sudden-death") return suddenDeathStep(match, context);
  if (isDue(match.endsAt, context.now)) return endRegularPlay(match);
  return match.rules.format === "classic"
    ? classicStep(match, context)
    : sprintStep(match, context);
}

export function endRegularPlay({ players }: Match): MatchFact[] {
  const ranking = benchAbsent(rankByPoints(players), players, 0);
  return [{ type: "round-closed" }, { type: "ranked", ranking }];
}

export function endSuddenDeathWord(match: Match, round: Round): MatchFact[] {
  const played = match.suddenDeathWords;
  const solved = rankBySolving(match.ranking, round, played);
  const ranking = played < SUDDEN_DEATH_WORDS ? benchAbsent(solved, match.players, played) : solved;
  return [{ type: "round-closed" }, { type: "ranked", ranking }];
}

function canGuess(player: Player): boolean {
  return player.present && openBoardOf(player) !== undefined;
}

/** An empty room waits for the clock, so that a network failure does not use up its words. */
function allAreDone({ players }: Match): boolean {
  return !players.some(canGuess) && players.some(({ present }) => present);
}

function classicStep(match: Match, { now, words }: MatchContext): MatchFact[] {
  const { round, rules, players } = match;
  if (round) {
    const quotaMet = round.quota !== null && round.solvers.length >= round.quota;
    const over = quotaMet || isDue(round.closesAt, now) || allAreDone(match);
    return over ? [{ type: "round-closed" }] : [];
  }
  const opensAt = now + COUNT_IN_MS;
  // A word whose count-in would outlast the countdown could never be played.
  if (match.words.length === rules.words || isDue(match.endsAt, opensAt)) {
    return endRegularPlay(match);
  }
  const present = players.filter((player) => player.present).length;
  return [
    { type: "word-drawn", ...words.draw(match.words) },
    {
      type: "round-opened",
      number: match.words.length,
      opensAt,
      closesAt: rules.wordMs === null ? null : opensAt + rules.wordMs,
      quota: Math.max(1, Math.min(rules.quota, present - 1)),
      ties: [],
      seats: players.map(({ seat }) => seat),
    },
  ];
}

function sprintStep(match: Match, { words }: MatchContext): MatchFact[] {
  const waiting = match.players.filter(
    (player) => !openBoardOf(player) && player.boards.length !== match.rules.words,
  );
  if (waiting.length === 0) return allAreDone(match) ? endRegularPlay(match) : [];
  if (waiting.some(({ boards }) => boards.length === match.words.length)) {
    return [{ type: "word-drawn", ...words.draw(match.words) }];
  }
  return waiting.map(({ seat, boards }) => ({ type: "board-opened", seat, number: boards.length }));
}

function suddenDeathStep(match: Match, { now, words }: MatchContext): MatchFact[] {
  const { round, suddenDeathWords: played } = match;
  if (round) {
    const unsolved = round.ties.map((tie) => tie.filter((seat) => !round.solvers.includes(seat)));
    const over =
      unsolved.every((tie) => tie.length <= 1) ||
      !match.players.some(canGuess) ||
      isDue(round.closesAt, now);
    return over ? endSuddenDeathWord(match, round) : [];
  }
  const ties = played < SUDDEN_DEATH_WORDS ? openTies(match.ranking, played) : [];
  if (ties.length === 0) return [{ type: "finished" }];
  const opensAt = now + COUNT_IN_MS;
  return [
    { type: "word-drawn", ...words.draw(match.words) },
    {
      type: "round-opened",
      number: match.words.length,
      opensAt,
      closesAt: opensAt + SUDDEN_DEATH_MS,
      quota: null,
      ties,
      seats: ties.flat(),
    },
  ];
}
