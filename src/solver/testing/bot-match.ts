import type { BoardView } from "../../core/doedle/board.ts";
import { decide } from "../../core/doedle/match/decide.ts";
import { evolve } from "../../core/doedle/match/evolve.ts";
import { nextDeadline } from "../../core/doedle/match/flow.ts";
import {
  type Match,
  type MatchRules,
  type Seat,
  startMatch,
} from "../../core/doedle/match/state.ts";
import { viewPlayer } from "../../core/doedle/match/view.ts";
import { isRefusal } from "../../core/game.ts";
import type { Random } from "../../core/random.ts";
import type { BotLevel } from "../../core/room/settings.ts";
import type { Lexicon } from "../../core/words/files.ts";
import { wordSource } from "../../core/words/source.ts";
import type { BotBrain } from "../bots.ts";

type Contestant = BotLevel | "newcomer";

/** The first of each pair should win. */
export const PAIRINGS: readonly (readonly [Contestant, Contestant])[] = [
  ["hard", "medium"],
  ["medium", "easy"],
  ["newcomer", "easy"],
];

interface Arena {
  readonly rules: MatchRules;
  readonly lexicon: Lexicon;
  readonly brain: BotBrain;
  readonly random: Random;
}

interface Move {
  readonly seat: Seat;
  readonly number: number;
  readonly guess: string;
  readonly at: number;
}

/** A newcomer is a pace and no more: each word takes from 45 to 135 s, and 90 s on average. */
const NEWCOMER_MS = 90_000;

/** The share of matches that the first contestant wins outright. */
export function winShare(arena: Arena, pair: readonly Contestant[], matches: number): number {
  let wins = 0;
  for (let played = 0; played < matches; played++) {
    const winners = playMatch(arena, pair).ranking.filter(({ place }) => place === 1);
    if (winners.length === 1 && winners[0]?.seat === 0) wins++;
  }
  return wins / matches;
}

/** Runs a match on the game's own rules, jumping from each move or deadline to the next. */
function playMatch(arena: Arena, contestants: readonly Contestant[]): Match {
  const { rules, lexicon, brain, random } = arena;
  const lexicons = new Map([[rules.length, lexicon]]);
  const words = wordSource({ lexicons, length: rules.length, entries: [], history: [], random });
  let match = startMatch(rules, [...contestants.keys()]);
  let now = 0;
  let planned: Move[] = [];

  const plan = (seat: Seat, { number, rows }: BoardView): Move[] => {
    const contestant = contestants[seat] ?? "newcomer";
    const move =
      contestant === "newcomer"
        ? { guess: match.words[number]?.word ?? "", delayMs: NEWCOMER_MS * (0.5 + random()) }
        : brain.plan({ rows, hardMode: rules.hardMode }, contestant, random);
    if (!move) return [];
    return [{ seat, number, guess: move.guess, at: Math.max(now, match.opensAt) + move.delayMs }];
  };

  for (let move: Move | undefined; ; ) {
    const events = decide(
      match,
      move ? { type: "guess", id: String(now), ...move } : { type: "tick" },
      { now, words },
    );
    if (isRefusal(events)) throw new Error(`${move?.guess} was refused: ${events.refused}`);
    match = events.reduce(evolve, match);
    if (match.stage === "over") return match;

    const waiting = planned.filter((other) => other !== move);
    planned = match.players.flatMap((player) => {
      const { board } = viewPlayer(match, player);
      if (board?.status !== "open") return [];
      const isOwn = ({ seat, number }: Move): boolean =>
        seat === player.seat && number === board.number;
      return waiting.find(isOwn) ?? plan(player.seat, board);
    });
    const deadline = nextDeadline(match) ?? Infinity;
    move = planned.filter(({ at }) => at < deadline).sort((one, other) => one.at - other.at)[0];
    now = move?.at ?? deadline;
  }
}
