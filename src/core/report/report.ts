import type { Game, PlayedWord, WordResult } from "../engine/game.ts";
import type { Language } from "../languages/language.ts";

const COMMONEST_TRIES = 3;

/** Found, with the effort that it took; missed; or not reached, which is never counted as a miss. */
export type Cell = number | "missed" | null;

export interface ReportWord extends PlayedWord {
  /** It is kept from a host who played and did not find it. Its text is then empty. */
  readonly hidden?: boolean;
  readonly found: number;
  readonly missed: number;
  /** The commonest wrong tries, each with the number of pupils who made it. */
  readonly tries: readonly (readonly [string, number])[];
}

export interface ReportPupil {
  readonly id: number;
  readonly name: string;
  readonly state: "not-begun" | "begun" | "done";
  readonly late?: boolean;
  /** One for each word. */
  readonly cells: readonly Cell[];
}

/** What a class found and missed, in homework or in a match. Only its teacher or host gets it. */
export interface Report {
  readonly game: string;
  readonly language: Language;
  readonly effort: Game["effort"];
  readonly words: readonly ReportWord[];
  readonly pupils: readonly ReportPupil[];
}

/** All that the report needs of a result. Its number is that of the word in the report. */
export type Outcome = Omit<WordResult, "rows">;

/** Takes the pupils one at a time, so that a server can do other work in between. */
export class ReportBuilder {
  readonly #words: (PlayedWord & { found: number; missed: number; tries: Map<string, number> })[];
  readonly #pupils: ReportPupil[] = [];

  constructor(words: readonly PlayedWord[]) {
    this.#words = words.map((word) => ({ ...word, found: 0, missed: 0, tries: new Map() }));
  }

  add(pupil: Omit<ReportPupil, "cells">, outcomes: readonly Outcome[]): void {
    const cells = this.#words.map((): Cell => null);
    for (const { number, found, effort, wrong } of outcomes) {
      const word = this.#words[number];
      if (!word) continue;
      cells[number] = found ? effort : "missed";
      word[found ? "found" : "missed"]++;
      for (const text of wrong) word.tries.set(text, (word.tries.get(text) ?? 0) + 1);
    }
    this.#pupils.push({ ...pupil, cells });
  }

  finish(game: Game, language: Language): Report {
    const words = this.#words.map((word) => ({ ...word, tries: commonest(word.tries) }));
    return { game: game.id, language, effort: game.effort, words, pupils: this.#pupils };
  }
}

/** One pass, since a word may have thousands of different tries. */
function commonest(tries: ReadonlyMap<string, number>): [string, number][] {
  let top: [string, number][] = [];
  for (const entry of tries) {
    if (top.length === COMMONEST_TRIES && entry[1] <= (top.at(-1)?.[1] ?? 0)) continue;
    top = [...top, entry].sort(([, one], [, other]) => other - one).slice(0, COMMONEST_TRIES);
  }
  return top;
}

/** The numbers of the words: most missed first, then those that took the most effort. */
export function hardestFirst({ words, pupils }: Pick<Report, "words" | "pupils">): number[] {
  const effort = words.map(({ found }, number) => {
    const sum = pupils.reduce((all, { cells }) => all + (Number(cells[number]) || 0), 0);
    return found > 0 ? sum / found : -1;
  });
  const share = ({ found, missed }: ReportWord): number => missed / (found + missed || 1);
  return [...words.entries()]
    .sort(
      ([a, one], [b, other]) =>
        other.missed - one.missed ||
        share(other) - share(one) ||
        (effort[b] ?? 0) - (effort[a] ?? 0),
    )
    .map(([number]) => number);
}
