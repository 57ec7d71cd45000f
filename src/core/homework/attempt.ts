import { decideMatch, type MatchCommand, type MoveCommand } from "../engine/decide.ts";
import { evolveMatch, startMatch } from "../engine/evolve.ts";
import { matchDeadline } from "../engine/flow.ts";
import {
  type Boards,
  type Game,
  type GameContext,
  type Games,
  gameOf,
  type PlayedWord,
  type WordResult,
} from "../engine/game.ts";
import { isHeld, type Match, type MatchEvent, type MatchRules } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { isDue } from "../engine/time.ts";
import { type MatchView, viewMatch } from "../engine/view.ts";
import type { Task } from "./homework.ts";

const SEAT = 0;

/** One pupil's way through the words: a match of one, on the wall clock. */
export interface Attempt {
  readonly match: Match | null;
  /** Match time is the wall clock's less this. */
  readonly begunAt: number;
  /** In match time: the last event, and the last move. */
  readonly at: number;
  readonly movedAt: number | null;
}

export const NOT_BEGUN: Attempt = { match: null, begunAt: 0, at: 0, movedAt: null };

type Begun = {
  readonly type: "begun";
  readonly game: string;
  readonly rules: MatchRules;
  readonly wallAt: number;
};
export type AttemptEvent = Begun | MatchEvent;

export type PupilCommand = MoveCommand | { readonly type: "next"; readonly wordNumber: number };
/** "look" only settles a countdown that has run out. Any other begins the attempt. */
export type AttemptCommand = PupilCommand | { readonly type: "open" | "look" };

export function evolveAttempt(games: Games, attempt: Attempt, event: AttemptEvent): Attempt {
  if ("wallAt" in event) {
    const match = startMatch(gameOf(games, event.game), event.rules, [{ seat: SEAT }]);
    return { ...NOT_BEGUN, match, begunAt: event.wallAt };
  }
  const { match } = attempt;
  if (!match) return attempt;
  const movedAt = event.id ? event.at : attempt.movedAt;
  return {
    ...attempt,
    match: evolveMatch(gameOf(games, match.game), match, event),
    at: event.at,
    movedAt,
  };
}

/** The processes of a cluster may disagree on the time, and an attempt's must never go back. */
function matchTimeOf({ begunAt, at }: Attempt, wallNow: number): number {
  return Math.max(at, wallNow - begunAt);
}

/** On the wall clock. */
export function attemptDeadline(game: Game, { match, begunAt }: Attempt): number | null {
  const deadline = match && matchDeadline(game, match);
  return deadline === null ? null : begunAt + deadline;
}

/** `context.now` is the wall clock. A refused move may still bring the events of a deadline. */
export function decideAttempt(
  games: Games,
  task: Task,
  before: Attempt,
  command: AttemptCommand,
  context: GameContext,
): { events: AttemptEvent[]; refusal: Refusal | null } {
  const game = gameOf(games, task.game);
  const events: AttemptEvent[] = [];
  let attempt = before;
  const add = (added: readonly AttemptEvent[]): void => {
    events.push(...added);
    attempt = added.reduce((state, event) => evolveAttempt(games, state, event), attempt);
  };
  const tell = (told: MatchCommand, wallNow: number): Refusal | null => {
    const decided = attempt.match
      ? decideMatch(game, attempt.match, told, { ...context, now: matchTimeOf(attempt, wallNow) })
      : [];
    if (isRefusal(decided)) return decided;
    add(decided);
    return null;
  };

  if (!attempt.match && command.type !== "look") {
    add([{ type: "begun", game: task.game, rules: task.rules, wallAt: context.now }]);
    tell({ type: "tick" }, context.now);
    // After a reset, a move that was meant for the attempt before must not land on this one.
    return { events, refusal: command.type === "move" ? refuse("work-reset") : null };
  }
  const deadline = attemptDeadline(game, attempt);
  if (deadline !== null && isDue(deadline, context.now)) tell({ type: "tick" }, deadline);
  if (command.type === "move") {
    const refusal = tell({ ...command, seat: SEAT }, context.now);
    return { events, refusal };
  }
  if (command.type === "next" && attempt.match?.lastRound?.number === command.wordNumber)
    tell({ type: "next" }, context.now);
  return { events, refusal: null };
}

/** Every word has been played, or the time is up. */
export function isDone({ match }: Attempt): boolean {
  if (!match) return false;
  return (
    match.stage === "over" ||
    (isHeld(match) && (match.lastRound?.number ?? 0) + 1 === match.rules.words)
  );
}

export function isLate(
  { begunAt, movedAt }: Pick<Attempt, "begunAt" | "movedAt">,
  dueAt: number,
): boolean {
  return movedAt !== null && begunAt + movedAt > dueAt;
}

export function resultsOf(game: Game, { match }: Attempt): (WordResult & { word: PlayedWord })[] {
  const player = match?.players[SEAT];
  if (!match || !player) return [];
  const words = game.playedWords(match);
  return game
    .results(match, player)
    .map((result) => ({ ...result, word: words[result.number] as PlayedWord }));
}

/** What a pupil may know of their own attempt. */
export interface AttemptView {
  readonly match: MatchView | null;
  readonly board: Boards["board"];
  /** Once it is over or closed. A word that was missed is null if the teacher does not show answers. */
  readonly results: readonly (WordResult & { readonly word: PlayedWord | null })[] | null;
}

export function viewAttempt(
  game: Game,
  attempt: Attempt,
  wallNow: number,
  closed: boolean,
): AttemptView {
  const { match } = attempt;
  const player = match?.players[SEAT];
  if (match && player && match.stage !== "over" && !closed) {
    const view = viewMatch(game, match, matchTimeOf(attempt, wallNow));
    return { match: view, board: game.viewBoards(match, player).board, results: null };
  }
  const results = resultsOf(game, attempt).map((result) =>
    result.found || match?.rules.showMissed ? result : { ...result, word: null },
  );
  return { match: null, board: null, results };
}
