import { groupBy } from "../core/base/group.ts";
import type { PatternTable } from "./table.ts";

/** Words that differ in one place only, such as BATCH, CATCH and HATCH, are slow to tell apart. */
export class Traps {
  private readonly table: PatternTable;
  /** By answer: the numbers of its families, one for each place. */
  private readonly families: number[][];
  private readonly familySizes: Int32Array;
  private readonly groupSizes: Int32Array;

  constructor(table: PatternTable) {
    this.table = table;
    const numbers = new Map<string, number>();
    this.families = table.answers.map((word) =>
      [...word].map((_, at) => {
        const family = `${word.slice(0, at)}.${word.slice(at + 1)}`;
        if (!numbers.has(family)) numbers.set(family, numbers.size);
        return numbers.get(family) as number;
      }),
    );
    this.familySizes = new Int32Array(numbers.size);
    this.groupSizes = new Int32Array(table.patternCount);
  }

  /** The words of the field's largest family. */
  largestIn(field: readonly number[]): number[] {
    const { families, familySizes } = this;
    let [largest, most] = [0, 0];
    for (const word of field) {
      for (const family of families[word] as number[]) {
        const size = ++(familySizes[family] as number);
        if (size > most) [largest, most] = [family, size];
      }
    }
    for (const word of field)
      for (const family of families[word] as number[]) familySizes[family] = 0;
    return field.filter((word) => families[word]?.includes(largest));
  }

  /** The guesses in the order of how well they break up the families that outnumber the rows left. */
  safestFirst(guesses: readonly number[], rowsLeft: number): number[] {
    const { cells, stride, answers } = this.table;
    const members = [...answers.keys()].flatMap((word) =>
      (this.families[word] as number[]).map((family) => ({ word, family })),
    );
    const large = [...groupBy(members, ({ family }) => family).values()].filter(
      ({ length }) => length >= rowsLeft,
    );
    const sizes = this.groupSizes;
    const riskOf = (guess: number): number => {
      let risk = 0;
      for (const family of large) {
        for (const { word } of family)
          risk += 2 ** (sizes[cells[word * stride + guess] as number] as number)++;
        for (const { word } of family) sizes[cells[word * stride + guess] as number] = 0;
      }
      return risk;
    };
    return guesses
      .map((guess) => ({ guess, risk: riskOf(guess) }))
      .sort((one, other) => one.risk - other.risk)
      .map(({ guess }) => guess);
  }

  /** Even if each row but the last parted as many from the rest as any guess can, two would be left. */
  isFatal(family: readonly number[], guesses: readonly number[], rowsLeft: number): boolean {
    const { cells, stride } = this.table;
    const sizes = this.groupSizes;
    return guesses.every((guess) => {
      let most = 0;
      for (const word of family) {
        most = Math.max(most, ++(sizes[cells[word * stride + guess] as number] as number));
      }
      for (const word of family) sizes[cells[word * stride + guess] as number] = 0;
      return (rowsLeft - 1) * (family.length - most) < family.length - 1;
    });
  }
}
