import { sum } from "../base/sums.ts";
import type { Game } from "../game/game.ts";
import type { PlayedWord, Slip, WordResult } from "../game/result.ts";
import { commonestOf, type WrongAnswer } from "../game/wrong-answers.ts";
import type { Language } from "../languages/language.ts";

const LONGEST_TRY = 100;

/**
 * Right at the first try; found later, with the effort that it took; never found; or not reached,
 * which is never counted as a miss.
 */
export type Cell = "right" | number | "missed" | null;

export interface WordTally {
  readonly reached: number;
  /** Not right at the first try. */
  readonly missed: number;
  /** In the end. */
  readonly found: number;
  /** The commonest first tries that were wrong. */
  readonly wrong: readonly WrongAnswer[];
}

export interface ReportWord extends PlayedWord, WordTally {
  /** It is kept from a host who played and did not find it. Its text is then empty. */
  readonly hidden?: boolean;
}

export interface ReportPupil {
  readonly id: number;
  readonly name: string;
  readonly state: "not-begun" | "begun" | "done" | "absent";
  /** In the record of a lesson, a pupil is marked on the words that they were there for. */
  readonly outOf?: number;
  readonly late?: boolean;
  readonly finishedAt?: number;
  /** The teacher has had the words asked in another way for them. */
  readonly isAdapted?: boolean;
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
  /** The first wrong try on each word as "SLIP:TEXT", or nothing. */
  readonly tries: readonly string[];
}

function shortened(text: string): string {
  return text.length > LONGEST_TRY ? `${[...text].slice(0, LONGEST_TRY).join("")}…` : text;
}

/** Each result's number is that of its word in the report. */
export function lineOf(words: number, results: readonly WordResult[]): ReportLine {
  const [cells, tries] = [Array<Cell>(words).fill(null), Array<string>(words).fill("")];
  for (const { number, firstTry, found, effort, tries: all } of results) {
    if (number < 0 || number >= words) continue;
    cells[number] = firstTry ? "right" : found ? effort : "missed";
    const wrong = all.find(({ right }) => !right);
    if (wrong?.text) tries[number] = `${wrong.slip ?? ""}:${shortened(wrong.text)}`;
  }
  return { cells, tries };
}

/** Of a pupil's cells, `right` is their mark. */
export function tallyOf(cells: readonly Cell[]): { right: number; found: number; reached: number } {
  const reached = cells.filter((cell) => cell !== null);
  return {
    right: reached.filter((cell) => cell === "right").length,
    found: reached.filter((cell) => cell !== "missed").length,
    reached: reached.length,
  };
}

export function sumUpWord(number: number, lines: readonly ReportLine[]): WordTally {
  const { right, found, reached } = tallyOf(lines.map(({ cells }) => cells[number] ?? null));
  const wrong = lines.flatMap(({ tries }) => {
    const [, slip, text] = /^(\w*):(.+)/s.exec(tries[number] ?? "") ?? [];
    return text ? { text, ...(slip && { slip: slip as Slip }) } : [];
  });
  return { reached, missed: reached - right, found, wrong: commonestOf(wrong) };
}

/** The numbers of the words: those that most got wrong at the first try, then by what became of them. */
export function hardestFirst({ words, pupils }: Pick<Report, "words" | "pupils">): number[] {
  const effort = words.map((_, number) =>
    sum(pupils.map(({ cells }) => Number(cells[number]) || 0)),
  );
  const share = ({ reached, missed }: ReportWord): number => (reached ? missed / reached : -1);
  return [...words.entries()]
    .sort(
      ([a, one], [b, other]) =>
        other.missed - one.missed ||
        share(other) - share(one) ||
        other.reached - other.found - (one.reached - one.found) ||
        (effort[b] ?? 0) - (effort[a] ?? 0),
    )
    .map(([number]) => number);
}
