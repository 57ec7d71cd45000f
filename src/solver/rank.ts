import { type Cost, likelyCost, MISS } from "./cost.ts";
import type { PatternTable } from "./table.ts";

interface Option {
  /** An index into the table's guesses. */
  readonly guess: number;
  /** No strategy that starts with this guess costs less. */
  readonly least: Cost;
  /** Lower is more promising. */
  readonly score: number;
}

interface Question {
  /** Indexes into the table's answers. */
  readonly field: readonly number[];
  readonly guesses: readonly number[];
  /** At least 2. */
  readonly rowsLeft: number;
  /** Only guesses that might cost less than this are of interest. */
  readonly limit: Cost;
  readonly width: number;
}

/** Scores are whole numbers, in this fraction of a guess. */
const UNIT = 256;

/** Keeping and sorting an option takes about as long as reading this many cells. */
const OPTION_WORK = 30;

/** Finds the most promising guesses for a field. This is where the search spends its time. */
export class Ranker {
  /** The work so far, counted in cells read. */
  work = 0;
  private readonly table: PatternTable;
  /** What a word adds to the score when it joins a group of this size. */
  private readonly steps: Int32Array;
  /** The same when one row will be left, and only the number of groups matters. */
  private readonly lastSteps: Int32Array;
  /** Group sizes by pattern, counted from `origin`. Raising that clears them all at once. */
  private readonly sizes: Int32Array;
  private origin = 0;

  constructor(table: PatternTable) {
    this.table = table;
    this.sizes = new Int32Array(table.patternCount);
    this.steps = Int32Array.from(table.answers, (_, size) =>
      size === 0 ? 0 : UNIT * (likelyCost(size + 1) - likelyCost(size) - 1),
    );
    this.lastSteps = this.steps.map((step) => (step === 0 ? 0 : 2 * UNIT));
  }

  /** The `width` most promising guesses, best first. */
  rank({ field, guesses, rowsLeft, limit, width }: Question): Option[] {
    const { cells, stride, patternCount } = this.table;
    const sizes = this.sizes;
    const steps = rowsLeft === 2 ? this.lastSteps : this.steps;
    const size = field.length;
    const lines = new Int32Array(field).map((answer) => answer * stride);
    // A clash is a word that lands in a group with another. It takes at least one more guess, or
    // is missed if there is no row for that. A guess that cannot be right costs one more as well.
    const clashCost = rowsLeft === 2 ? MISS : 1;
    const mostClashes = Math.min(size - 2, Math.floor((limit - 2 * size) / clashCost)) | 0;
    if (this.origin + size * guesses.length >= 2 ** 30) {
      sizes.fill(0);
      this.origin = 0;
    }

    const options: Option[] = [];
    let worstScore = 2 ** 30 - 1;
    let origin = this.origin;
    let work = 0;
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index] as number;
      origin += size;
      let clashes = 0;
      let score = 0;
      let read = 0;
      while (read < size && clashes <= mostClashes && score < worstScore) {
        const pattern = cells[(lines[read++] as number) + guess] as number;
        // The shifts stand in for branches that the processor could not predict.
        const counted = (sizes[pattern] as number) - origin;
        const others = counted & ~(counted >> 31);
        sizes[pattern] = origin + others + 1;
        clashes += -others >>> 31;
        score += steps[others] as number;
      }
      work += read;
      if (clashes > mostClashes || score >= worstScore) continue;

      const blind = (sizes[patternCount - 1] as number) > origin ? 0 : 1;
      const least = 2 * size - 1 + blind + clashes * clashCost;
      score += blind * UNIT;
      if (least >= limit || score >= worstScore) continue;
      options.push({ guess, least, score });
      work += OPTION_WORK;
      if (options.length >= 2 * width) {
        keepBest(options, width);
        worstScore = (options.at(-1) as Option).score;
      }
    }
    this.origin = origin + size;
    this.work += work;
    keepBest(options, width);
    return options;
  }
}

function keepBest(options: Option[], width: number): void {
  options.sort((one, other) => one.score - other.score);
  options.length = Math.min(options.length, width);
}
