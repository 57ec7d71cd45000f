import type { Random } from "../../../../base/random.ts";
import { isRefusal } from "../../../../base/refusal.ts";
import { mean } from "../../../../base/sums.ts";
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

export interface Table {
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

/** The first contestant's score in one match: 1, a half or 0. */
export function scoreIn(table: Table, pair: readonly Entrant[]): number {
  const winners = playMatch(table, pair).ranking.filter(({ place }) => place === 1);
  return winners.some(({ side }) => side === 0) ? 1 / winners.length : 0;
}

/** By how many points of rating the first contestant is the stronger. */
export function ratingGap(table: Table, pair: readonly Entrant[], matches: number): number {
  const share = mean(Array.from({ length: matches }, () => scoreIn(table, pair)));
  return 400 * Math.log10(share / (1 - share));
}

/** Runs a match on the game's own rules, jumping from each move or deadline to the next. */
function playMatch(table: Table, contestants: readonly Entrant[]): Match {
  const { rules, lexicon, brain, random } = table;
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
