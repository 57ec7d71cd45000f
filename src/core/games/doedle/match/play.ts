import type { Refusal } from "../../../base/refusal.ts";
import { isRefusal, refuse } from "../../../base/refusal.ts";
import { isDue } from "../../../base/time.ts";
import type { WordSource } from "../../../game/game.ts";
import { allAreDone, openRound } from "../../../match/flow.ts";
import type { MatchContext } from "../../../match/form.ts";
import { lastCall, lastCallForBots } from "../../../match/last-call.ts";
import type { MatchFact } from "../../../match/match.ts";
import { leastFound } from "../../../match/ranking.ts";
import { judgeGuess, secretOf } from "../board.ts";
import { isSolved } from "../marks.ts";
import type { DoedleMove, Secret } from "../schemas.ts";
import { doedleSource, identify } from "../source.ts";
import { countsDouble, MAX_SPRINT_WORDS } from "./rules.ts";
import type { DoedleFact, DoedleMatch, Guesser } from "./state.ts";
import { openBoardOf } from "./state.ts";

type Step = (DoedleFact | MatchFact)[] | null;

type Context = MatchContext<Secret>;

function sourceOf({ rules }: DoedleMatch, context: Context): WordSource<Secret> {
  return doedleSource(rules, context.lists, context.pack, context.random, context.history);
}

export function drawWord(match: DoedleMatch, context: Context): [DoedleFact, number] {
  const { words } = match;
  const found = ({ boards }: Guesser): string[] =>
    boards
      .filter(({ status }) => status === "solved")
      .map((board) => identify(secretOf(words, board)));
  const secret = sourceOf(match, context).draw(words) ?? leastFound(match, words, identify, found);
  return [{ type: "word-drawn", ...secret }, words.length];
}

export function decideGuess(
  match: DoedleMatch,
  { seat, boards }: Guesser,
  move: DoedleMove,
  wordNumber: number,
  context: Context,
): DoedleFact[] | Refusal {
  const board = boards.findLast(({ number }) => number === wordNumber);
  if (!board) return refuse("not-playing");
  if (board.status !== "open") return refuse("word-over");
  if (context.now < match.opensAt) return refuse("not-yet");
  const { rules } = match;
  if (move.type === "skip") return rules.skip ? [{ type: "skipped", seat }] : refuse("bad-request");
  const secret = secretOf(match.words, board);
  const row = judgeGuess(board, secret, move.guess, rules, sourceOf(match, context));
  if (isRefusal(row)) return row;
  const worth = rules.scoring === "rows" ? rules.rows - board.rows.length : 1;
  const times = countsDouble(rules, board.number) ? 2 : 1;
  const solves = isSolved(row.marks);
  const points = solves && match.stage === "regular" ? worth * times : 0;
  const guessed = { type: "guessed", seat, ...row, points } as const;
  const isRude = rules.reveal && !solves && context.lists.blocked.has(row.guess);
  return [isRude ? { ...guessed, rude: true } : guessed];
}

export function canGuess(player: Guesser): boolean {
  return openBoardOf(player) !== undefined;
}

export function doedleStep(match: DoedleMatch, context: Context): Step {
  if (match.stage !== "regular") return [];
  return (match.rules.format === "classic" ? classicStep : sprintStep)(match, context);
}

function classicStep(match: DoedleMatch, context: Context): Step {
  const { round, rules, players } = match;
  const { now } = context;
  if (round) {
    const quotaMet = round.quota !== null && round.solvers.length >= round.quota;
    const over = quotaMet || isDue(round.closesAt, now) || allAreDone(players, canGuess);
    if (over) return [{ type: "round-closed" }];
    const forBots = lastCallForBots(round, players, canGuess, now);
    return forBots[0] || !rules.lastCall ? forBots : lastCall(round, players, canGuess, now);
  }
  // A word whose count-in would outlast the countdown could never be played.
  if (match.words.length === rules.words || isDue(match.endsAt, now + rules.countInMs)) return null;
  const present = players.filter((player) => player.present).length;
  const quota = rules.quota === "all" ? null : Math.max(1, Math.min(rules.quota, present - 1));
  return openRound(drawWord(match, context), match, now, { ms: rules.wordMs, quota });
}

function sprintStep(match: DoedleMatch, context: Context): Step {
  const words = Math.min(match.rules.words ?? Infinity, MAX_SPRINT_WORDS);
  const waiting = match.players.filter(
    (player) => !canGuess(player) && player.boards.length < words,
  );
  if (waiting.length === 0) {
    // In a hall this saves most moves three passes over the players.
    if (match.players.some((player) => !player.bot && player.present && canGuess(player)))
      return [];
    const people = match.players.filter(({ bot }) => !bot);
    // People who have raced through the words do not wait for bots to draw level.
    const awaited = people.some(({ points }) => points > 0) ? people : match.players;
    return allAreDone(awaited, canGuess) ? null : [];
  }
  if (waiting.some(({ boards }) => boards.length === match.words.length)) {
    return [drawWord(match, context)[0]];
  }
  return waiting.map(({ seat, boards }) => ({ type: "board-opened", seat, number: boards.length }));
}

/** A Sprint has no shared word, so the host ends the oldest that someone is still stuck on. */
export function endOldestWord(match: DoedleMatch): DoedleFact[] {
  const stuck = match.players.filter((player) => player.present && canGuess(player));
  const oldest = Math.min(...stuck.map(({ boards }) => boards.length));
  return stuck
    .filter(({ boards }) => boards.length === oldest)
    .map(({ seat }) => ({ type: "board-closed", seat }));
}
