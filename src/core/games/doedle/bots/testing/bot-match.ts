import type { Random } from "../../../../base/random.ts";
import { isRefusal } from "../../../../base/refusal.ts";
import type { MatchCommand } from "../../../../match/decide.ts";
import { decideMatch } from "../../../../match/decide.ts";
import { evolveMatch, startMatch } from "../../../../match/evolve.ts";
import { matchDeadline } from "../../../../match/flow.ts";
import type { BotLevel } from "../../../../match/form.ts";
import type { Match, Seat } from "../../../../match/match.ts";
import type { Lexicon } from "../../../../words/files.ts";
import type { BoardView } from "../../board.ts";
import { doedleMatch } from "../../match/form.ts";
import type { DoedleSettings } from "../../match/rules.ts";
import { FIXED_RULES } from "../../match/rules.ts";
import type { DoedleMatch } from "../../match/state.ts";
import { viewOwnBoards } from "../../match/view.ts";
import type { BotBrain } from "../brain.ts";

type Entrant = BotLevel | "newcomer";

/** The first of each pair should win. */
export const PAIRINGS: readonly (readonly [Entrant, Entrant])[] = [
  ["hard", "medium"],
  ["medium", "easy"],
  ["newcomer", "easy"],
];

interface Arena {
  readonly rules: DoedleSettings;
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
export function winShare(arena: Arena, pair: readonly Entrant[], matches: number): number {
  let wins = 0;
  for (let played = 0; played < matches; played++) {
    const winners = playMatch(arena, pair).ranking.filter(({ place }) => place === 1);
    if (winners.length === 1 && winners[0]?.side === 0) wins++;
  }
  return wins / matches;
}

/** Runs a match on the game's own rules, jumping from each move or deadline to the next. */
function playMatch(arena: Arena, contestants: readonly Entrant[]): Match {
  const { rules, lexicon, brain, random } = arena;
  const lists = {
    lexicons: new Map([[rules.length, lexicon]]),
    blocked: new Set<string>(),
    realNames: new Set<string>(),
    easy: [],
    phrases: [],
    nicknames: ["Bot"],
  };
  let match = startMatch(doedleMatch, { ...rules, ...FIXED_RULES }, [
    ...contestants.map((_, seat) => ({ seat })),
  ]) as DoedleMatch;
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
    const command: MatchCommand = move
      ? {
          type: "move",
          id: String(now),
          seat: move.seat,
          wordNumber: move.number,
          move: { type: "guess", guess: move.guess },
        }
      : { type: "tick" };
    const events = decideMatch(doedleMatch, match, command, {
      now,
      random,
      lists,
      pack: null,
      history: [],
    });
    if (isRefusal(events)) throw new Error(`${move?.guess} was refused: ${events.refused}`);
    match = events.reduce<Match>(
      (state, event) => evolveMatch(doedleMatch, state, event),
      match,
    ) as DoedleMatch;
    if (match.stage === "over") return match;

    const waiting = planned.filter((other) => other !== move);
    planned = match.players.flatMap((player) => {
      const { board } = viewOwnBoards(match, player);
      if (board?.status !== "open") return [];
      const isOwn = ({ seat, number }: Move): boolean =>
        seat === player.seat && number === board.number;
      return waiting.find(isOwn) ?? plan(player.seat, board);
    });
    const deadline = matchDeadline(doedleMatch, match) ?? Infinity;
    move = planned.filter(({ at }) => at < deadline).sort((one, other) => one.at - other.at)[0];
    now = move?.at ?? deadline;
  }
}
