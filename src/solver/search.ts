import { addDemands, type Demands, meetsDemands } from "../core/games/doedle/demands.ts";
import { type Pattern, patternOf } from "../core/games/doedle/pattern.ts";
import { type Cost, leastCost, MISS } from "./cost.ts";
import { Ranker } from "./rank.ts";
import type { PatternTable } from "./table.ts";
import { Traps } from "./traps.ts";

/** A moment in a game. Words are indexes into the table. */
export interface Position {
  /** The answers that are still possible, in rising order. */
  readonly field: readonly number[];
  readonly rowsLeft: number;
  /** Null unless the game is in hard mode. */
  readonly demands: Demands | null;
  readonly parent?: Position;
  /** The legal guesses, worked out when they are first needed. */
  guesses?: readonly number[];
}

/** With a null guess, nothing under the limit was found, and the cost is at least `cost`. */
export interface Choice {
  readonly guess: string | null;
  readonly cost: Cost;
}

interface Effort {
  /** How many of the most promising guesses are tried in a position. */
  readonly width: number;
  /** After this much work, counted in cells read, only the most promising guess is tried. */
  readonly budget: number;
  /** The first strategy under the limit will do. It is for a limit that only a lost game reaches. */
  readonly anyWin?: boolean;
  /** Called before each position is searched. It may throw, to end the search. */
  readonly watch?: (work: number) => void;
}

/** A wide search begins with these few, whose cost then rules out most of the others unread. */
const SCOUTS = 8;

/** Sorting a word into its group takes about as long as reading this many cells. */
const SPLIT_WORK = 20;

/**
 * A depth-first branch and bound for the cheapest strategy. It is exact if the width is unlimited
 * and the budget holds out. Every answer of the table must be among its guesses.
 */
export class Search {
  private readonly table: PatternTable;
  private readonly effort: Effort;
  private readonly ranker: Ranker;
  private readonly allGuesses: readonly number[];
  private readonly guessOfAnswer: readonly number[];
  /** By answer: how often it was in a position that could not be won. Small ones weigh most. */
  private readonly blame: Float64Array;
  private traps: Traps | undefined;
  private readonly known = new Map<string, Choice>();

  constructor(table: PatternTable, effort: Effort) {
    this.table = table;
    this.effort = effort;
    this.blame = new Float64Array(table.answers.length);
    this.ranker = new Ranker(table);
    this.allGuesses = table.guesses.map((_, index) => index);
    this.guessOfAnswer = table.answers.map((_, answer) => {
      const line = answer * table.stride;
      return table.cells.indexOf(table.patternCount - 1, line) - line;
    });
  }

  get work(): number {
    return this.ranker.work;
  }

  get isOverBudget(): boolean {
    return this.work > this.effort.budget;
  }

  start(rowsLeft: number, demands: Demands | null): Position {
    return { field: this.table.answers.map((_, index) => index), rowsLeft, demands };
  }

  /** The cheapest guess found, if it costs less than the limit. */
  best(position: Position, limit: Cost = Infinity): Choice {
    const { field, rowsLeft } = position;
    const least = leastCost(field.length, rowsLeft);
    if (least >= limit) return { guess: null, cost: least };
    if (field.length <= 2 || rowsLeft <= 1) {
      return { guess: this.table.answers[field[0] as number] as string, cost: least };
    }
    if (this.effort.anyWin && field.length <= rowsLeft) {
      return { guess: this.table.answers[field[0] as number] as string, cost: least };
    }
    const key = keyOf(position);
    const known = this.known.get(key);
    if (known && (known.guess !== null || known.cost >= limit)) return known;

    this.effort.watch?.(this.work);
    const choice =
      this.quickWin(position) ??
      (this.effort.anyWin ? this.anyWin(position, limit) : this.widening(position, limit));
    this.known.set(key, choice);
    return choice;
  }

  /** Like `best`, but among the given guesses only. It needs two rows and two words at least. */
  bestOf(
    position: Position,
    guesses: readonly number[],
    limit: Cost,
    most = this.effort.width,
  ): Choice {
    const { field, rowsLeft } = position;
    const width = this.isOverBudget ? 1 : most;
    const { cells, stride } = this.table;
    let best: Choice = { guess: null, cost: limit };
    for (const { guess, least } of this.ranker.rank({ field, guesses, rowsLeft, limit, width })) {
      if (least >= best.cost) continue;
      const word = this.table.guesses[guess] as string;
      const next = this.after(
        position,
        word,
        (answer) => cells[answer * stride + guess] as Pattern,
      );
      const cost = this.total(field.length, next, best.cost);
      if (cost < best.cost) best = { guess: word, cost };
      if (this.isOverBudget || (best.guess && this.effort.anyWin)) break;
    }
    return best;
  }

  /** The cost of playing any word, listed or not, and playing on well; or `limit` at least. */
  costOf(position: Position, word: string, limit: Cost): Cost {
    return this.total(position.field.length, this.after(position, word), limit);
  }

  /** The positions that a guess can lead to, a win apart. */
  after(
    position: Position,
    word: string,
    patternFor = (answer: number): Pattern => patternOf(this.table.answers[answer] as string, word),
  ): Position[] {
    this.ranker.work += SPLIT_WORK * position.field.length;
    const groups = new Map<Pattern, number[]>();
    for (const answer of position.field) {
      const pattern = patternFor(answer);
      const group = groups.get(pattern);
      if (group) group.push(answer);
      else if (pattern !== this.table.patternCount - 1) groups.set(pattern, [answer]);
    }
    const positions: Position[] = [];
    for (const [pattern, field] of groups) {
      // One or two words are simply played, which hard mode always allows.
      const demands =
        position.demands && field.length > 2 ? addDemands(position.demands, word, pattern) : null;
      positions.push({ field, rowsLeft: position.rowsLeft - 1, demands, parent: position });
    }
    return positions;
  }

  /** Calls `finish` for each answer of the position, with the guesses that `choose` leads to. */
  playOut(
    position: Position,
    played: readonly string[],
    finish: (answer: string, played: readonly string[]) => void,
    choose = (at: Position): string | null => this.best(at).guess,
  ): void {
    const words = position.field.map((answer) => this.table.answers[answer] as string);
    if (position.rowsLeft === 0) {
      for (const word of words) finish(word, played);
      return;
    }
    const guess = choose(position) as string;
    if (words.includes(guess)) finish(guess, [...played, guess]);
    for (const next of this.after(position, guess)) {
      this.playOut(next, [...played, guess], finish, choose);
    }
  }

  legalGuesses(position: Position): readonly number[] {
    const { demands, parent } = position;
    if (!demands) return this.allGuesses;
    if (!position.guesses) {
      const before = parent ? this.legalGuesses(parent) : this.allGuesses;
      const words = this.table.guesses;
      this.ranker.work += 2 * before.length;
      position.guesses = before.filter((guess) => meetsDemands(words[guess] as string, demands));
    }
    return position.guesses;
  }

  private widening(position: Position, limit: Cost): Choice {
    const guesses = this.legalGuesses(position);
    if (this.effort.width < Infinity) return this.bestOf(position, guesses, limit);
    const scouted = this.bestOf(position, guesses, limit, SCOUTS);
    if (scouted.guess && this.effort.anyWin) return scouted;
    const wide = this.bestOf(position, guesses, scouted.cost);
    return wide.guess ? wide : scouted;
  }

  private anyWin(position: Position, limit: Cost): Choice {
    const { field, rowsLeft } = position;
    this.traps ??= new Traps(this.table);
    const family = this.traps.largestIn(field);
    const isLost =
      family.length > rowsLeft && this.traps.isFatal(family, this.legalGuesses(position), rowsLeft);
    const choice = isLost ? null : this.widening(position, limit);
    if (choice?.guess) return choice;
    for (const word of field) (this.blame[word] as number) += 1 / field.length ** 2;
    return { guess: null, cost: MISS };
  }

  /** Adds up the positions, and gives up as soon as the sum is sure to reach the limit. */
  private total(spent: Cost, positions: Position[], limit: Cost): Cost {
    const open = positions.filter(({ field }) => field.length > 2);
    // Small groups are quick to settle, and tighten the limit for the large ones.
    open.sort((one, other) => one.field.length - other.field.length);
    // But when any win will do, the quickest answer is a group that loses, as its words did before.
    if (this.effort.anyWin) {
      const blamed = new Map(
        open.map((each) => [
          each,
          each.field.reduce((sum, word) => sum + (this.blame[word] as number), 0),
        ]),
      );
      open
        .reverse()
        .sort((one, other) => (blamed.get(other) as number) - (blamed.get(one) as number));
    }
    let sum = spent;
    for (const { field, rowsLeft } of positions) sum += leastCost(field.length, rowsLeft);
    for (const position of open) {
      if (sum >= limit) break;
      sum -= leastCost(position.field.length, position.rowsLeft);
      sum += this.best(position, limit - sum).cost;
    }
    return sum;
  }

  /** A guess that cannot be right costs 2n at best, so a possible answer that matches that will do. */
  private quickWin({ field, rowsLeft }: Position): Choice | null {
    const guesses = field.map((answer) => this.guessOfAnswer[answer] as number);
    const limit = 2 * field.length + 1;
    const [option] = this.ranker.rank({ field, guesses, rowsLeft, limit, width: 1 });
    return option
      ? { guess: this.table.guesses[option.guess] as string, cost: option.least }
      : null;
  }
}

function keyOf({ field, rowsLeft, demands }: Position): string {
  const words = String.fromCharCode(rowsLeft, field.length, ...field);
  return demands ? words + demands.places + demands.letters : words;
}
