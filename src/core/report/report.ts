import type { Game } from "../game/game.ts";
import type { PlayedWord, WordResult } from "../game/result.ts";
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

/** All that a report needs of one pupil's results, by the report's words. A server keeps thousands. */
export interface ReportLine {
  readonly cells: readonly Cell[];
  /** The wrong tries on each word, with spaces between them. */
  readonly tries: readonly string[];
}

/** Each result's number is that of its word in the report. */
export function lineOf(words: number, results: readonly WordResult[]): ReportLine {
  const [cells, tries] = [Array<Cell>(words).fill(null), Array<string>(words).fill("")];
  for (const { number, found, effort, tries: all } of results) {
    if (number < 0 || number >= words) continue;
    cells[number] = found ? effort : "missed";
    tries[number] = all.flatMap(({ text, right }) => (right ? [] : text)).join(" ");
  }
  return { cells, tries };
}

export function sumUpWord(
  word: PlayedWord,
  number: number,
  lines: readonly ReportLine[],
): ReportWord {
  const counts = new Map<string, number>();
  let [found, missed] = [0, 0];
  for (const { cells, tries } of lines) {
    found += Number(typeof cells[number] === "number");
    missed += Number(cells[number] === "missed");
    for (const text of tries[number]?.match(/[^ ]+/g) ?? [])
      counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return { ...word, found, missed, tries: commonest(counts) };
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
