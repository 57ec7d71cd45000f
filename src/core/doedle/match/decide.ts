import { isRefusal, type Refusal, refuse, stamp, withConsequences } from "../../game.ts";
import { type GuessRefusal, judgeGuess, secretOf } from "../board.ts";
import { evolve } from "./evolve.ts";
import { endRegularPlay, endSuddenDeathWord, nextDeadline, nextStep } from "./flow.ts";
import { rankBySolving } from "./ranking.ts";
import {
  type Match,
  type MatchContext,
  type MatchEvent,
  type MatchFact,
  openBoardOf,
  playerAt,
  type Seat,
} from "./state.ts";

interface GuessCommand {
  readonly type: "guess";
  readonly seat: Seat;
  /** With the id and the word's number, a retry neither burns a row nor lands on the next word. */
  readonly id: string;
  readonly number: number;
  readonly guess: string;
}

export type MatchCommand =
  | GuessCommand
  | { readonly type: "tick" | "end-word" | "end-match" | "show-missed" }
  | { readonly type: "enter" | "leave" | "drop" | "remove"; readonly seat: Seat }
  | { readonly type: "add-time"; readonly ms: number };

export type MatchRefusal =
  GuessRefusal | Refusal<"game-over" | "word-over" | "not-yet" | "not-playing" | "no-clock">;

/** The caller first settles each deadline that is due, with a tick at its scheduled time. */
export function decide(
  match: Match,
  command: MatchCommand,
  context: MatchContext,
): MatchEvent[] | MatchRefusal {
  const facts = factsOf(match, command, context);
  if (isRefusal(facts)) return facts;
  return withConsequences(match, stamp(facts, context.now), evolve, (state) =>
    stamp(nextStep(state, context), context.now),
  );
}

function factsOf(
  match: Match,
  command: MatchCommand,
  context: MatchContext,
): MatchFact[] | MatchRefusal {
  if (command.type === "guess") return guess(match, command, context);
  if (command.type === "show-missed") return [{ type: "missed-shown" }];
  if (match.stage === "over") return refuse("game-over");
  switch (command.type) {
    case "tick":
      return [];
    case "enter": {
      const player = playerAt(match, command.seat);
      const admitted = player ? !player.present : match.stage === "regular";
      return admitted ? [{ type: "player-entered", seat: command.seat }] : [];
    }
    case "leave":
      return playerAt(match, command.seat)?.left === false
        ? [{ type: "player-left", seat: command.seat }]
        : [];
    case "drop":
      return [{ type: "player-dropped", seat: command.seat }];
    case "remove":
      return [{ type: "player-removed", seat: command.seat }];
    case "add-time":
      if (nextDeadline(match) === null) return refuse("no-clock");
      return [{ type: "time-added", ms: command.ms }];
    case "end-word":
      return endWord(match);
    case "end-match":
      return endMatch(match);
  }
}

function guess(
  match: Match,
  { seat, id, number, guess }: GuessCommand,
  { now, words }: MatchContext,
): MatchFact[] | MatchRefusal {
  const player = playerAt(match, seat);
  const board = player?.boards.findLast((board) => board.number === number);
  if (board?.rows.some((row) => row.id === id)) return [];
  if (!board || !player?.present) return refuse("not-playing");
  if (board.status !== "open") return refuse("word-over");
  if (now < match.opensAt) return refuse("not-yet");
  const row = judgeGuess(board, secretOf(match.words, board), guess, match.rules, words);
  return isRefusal(row) ? row : [{ type: "guessed", seat, id, ...row }];
}

/** Sprint has no shared word, so there it is the oldest word that someone is still stuck on. */
function endWord(match: Match): MatchFact[] {
  if (match.round) {
    return match.stage === "regular"
      ? [{ type: "round-closed" }]
      : endSuddenDeathWord(match, match.round);
  }
  const stuck = match.players.filter((player) => player.present && openBoardOf(player));
  const oldest = Math.min(...stuck.map(({ boards }) => boards.length));
  return stuck
    .filter(({ boards }) => boards.length === oldest)
    .map(({ seat }) => ({ type: "board-closed", seat }));
}

/** Ends regular play as the countdown would. During sudden death, the ties that are left stand. */
function endMatch(match: Match): MatchFact[] {
  if (match.stage === "regular" || !match.round) return endRegularPlay(match);
  const ranking = rankBySolving(match.ranking, match.round, match.suddenDeathWords);
  return [{ type: "round-closed" }, { type: "ranked", ranking }, { type: "finished" }];
}
