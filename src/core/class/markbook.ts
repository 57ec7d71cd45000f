import type { CalendarDate } from "../base/dates.ts";
import { groupBy } from "../base/group.ts";
import { mean } from "../base/sums.ts";
import { codeOf, type Language } from "../languages/language.ts";
import { type Report, type ReportPupil, tallyOf } from "../report/report.ts";
import { type Entry, identityOf } from "../words/pack.ts";

/** A trend sets this many of the latest marks against as many before them. */
const RECENT_MARKS = 3;
/** In per cent of the words. */
const FAR_BEHIND = 20;
const RECENT_HOMEWORK = 5;
const OFTEN_MISSING = 2;
/** A word is hard for as long as this share of those who last had it missed it. */
const HARD_SHARE = 1 / 4;
const HARD_WORDS = 15;

export interface Assignment {
  readonly code: string;
  readonly title: string;
  readonly game: string;
  readonly date: CalendarDate;
  readonly isLesson: boolean;
}

/** Only work that is "done" has a mark. "unfinished" and "missing" are past their date, and "partial" is a small part of a lesson. */
export interface Mark {
  readonly state: "done" | "due" | "begun" | "unfinished" | "missing" | "partial" | "absent";
  readonly right: number;
  readonly outOf: number;
  readonly late?: boolean;
}

export interface HardWord {
  readonly entry: Entry;
  readonly language: Language;
  /** In how many assignments it was hard. */
  readonly times: number;
  /** In the last of them. */
  readonly missed: number;
  readonly reached: number;
  /** It has been set again since, and nobody has answered it yet. */
  readonly isWaiting?: boolean;
}

type Worry = "missing" | "below" | "falling";

export interface MarkbookRow {
  readonly id: number;
  readonly name: string;
  readonly hasMoved: boolean;
  /** One for each assignment; null where they were not in the class. */
  readonly marks: readonly (Mark | null)[];
  /** In per cent. The trend is null until there are four marks. */
  readonly average: number | null;
  readonly trend: number | null;
  readonly late: number;
  readonly missing: number;
  readonly worries: readonly Worry[];
}

export interface Markbook {
  /** The oldest first. */
  readonly assignments: readonly (Assignment & { readonly average: number | null })[];
  readonly rows: readonly MarkbookRow[];
  /** One list for each language, the hardest first. */
  readonly hardWords: readonly (readonly HardWord[])[];
}

export function perCentOf(mark: Mark | null | undefined): number | null {
  return mark?.state === "done" ? (100 * mark.right) / mark.outOf : null;
}

function averageOf(marks: readonly (Mark | null)[]): number | null {
  const all = marks.flatMap((mark) => perCentOf(mark) ?? []);
  return all.length > 0 ? mean(all) : null;
}

/** `isOver` once the work can no longer be done in time. */
function markOf({ state, late, cells, outOf = cells.length }: ReportPupil, isOver: boolean): Mark {
  const score = { right: tallyOf(cells).right, outOf };
  if (state === "done" || state === "absent") return { state, ...score, ...(late && { late }) };
  if (state === "begun") return { state: isOver ? "unfinished" : "begun", ...score };
  return { state: isOver ? "missing" : "due", ...score };
}

/** By pupil id. One word of a lesson must not count as a whole test, so a mark needs half of what most reached. */
export function marksOf(
  rows: readonly ReportPupil[],
  isOver: (pupil: number) => boolean,
): Map<number, Mark> {
  const sizes = rows.flatMap(({ outOf }) => outOf || []).sort((one, other) => one - other);
  const usual = sizes[Math.floor(sizes.length / 2)] ?? 0;
  return new Map(
    rows.map((row) => {
      const mark = markOf(row, isOver(row.id));
      return [
        row.id,
        mark.state === "done" && 2 * mark.outOf < usual ? { ...mark, state: "partial" } : mark,
      ];
    }),
  );
}

function isMissing(mark: Mark | null | undefined): boolean {
  return mark?.state === "missing" || mark?.state === "unfinished";
}

function trendOf(values: readonly number[]): number | null {
  const size = Math.min(RECENT_MARKS, Math.floor(values.length / 2));
  return size < 2 ? null : mean(values.slice(-size)) - mean(values.slice(-2 * size, -size));
}

/** Marks are set against the class's on the same words, so that a hard week worries nobody. */
function worriesOf(marks: MarkbookRow["marks"], assignments: Markbook["assignments"]): Worry[] {
  const leads = marks.flatMap((mark, at) => {
    const own = perCentOf(mark);
    return own === null ? [] : own - (assignments[at]?.average ?? 0);
  });
  const owed = marks.filter(
    (mark, at) => !assignments[at]?.isLesson && (mark?.state === "done" || isMissing(mark)),
  );
  const holds: Record<Worry, boolean> = {
    missing:
      owed.slice(-RECENT_HOMEWORK).filter(isMissing).length >=
      Math.min(OFTEN_MISSING, owed.length || 1),
    below: leads.length > 1 && mean(leads.slice(-RECENT_MARKS)) <= -FAR_BEHIND,
    falling: (trendOf(leads) ?? 0) <= -FAR_BEHIND,
  };
  return (Object.keys(holds) as Worry[]).filter((worry) => holds[worry]);
}

/** One assignment, with the marks by pupil id. */
export interface Column {
  readonly assignment: Assignment;
  readonly marks: ReadonlyMap<number, Mark>;
}

export function assignmentOf({ assignment, marks }: Column): Markbook["assignments"][number] {
  return { ...assignment, average: averageOf([...marks.values()]) };
}

export function rowOf(
  pupil: Pick<MarkbookRow, "id" | "name" | "hasMoved">,
  columns: readonly Column[],
  assignments: Markbook["assignments"],
): MarkbookRow {
  const marks = columns.map((column) => column.marks.get(pupil.id) ?? null);
  return {
    ...pupil,
    marks,
    average: averageOf(marks),
    trend: trendOf(marks.flatMap((mark) => perCentOf(mark) ?? [])),
    late: marks.filter((mark) => mark?.late).length,
    missing: marks.filter(isMissing).length,
    worries: pupil.hasMoved ? [] : worriesOf(marks, assignments),
  };
}

/** Give it the reports from the oldest on. A word that has gone well since is no longer hard. */
export function noteHardWords(
  hard: Map<string, HardWord>,
  report: Report,
  { pupil, isOpen }: { pupil?: number; isOpen: boolean },
): void {
  const language = codeOf(report.language);
  const cells = report.pupils.find(({ id }) => id === pupil)?.cells ?? [];
  const most = Math.max(...report.words.map(({ reached }) => reached));
  for (const [number, word] of report.words.entries()) {
    const { missed: _, reached: __, found, wrong, hidden, id, ...entry } = word;
    const own = tallyOf(cells.slice(number, number + 1));
    const { missed, reached } =
      pupil === undefined ? word : { missed: own.reached - own.right, reached: own.reached };
    const key = `${language} ${identityOf(entry, language)}`;
    const before = hard.get(key);
    if (reached === 0) {
      if (before && isOpen) hard.set(key, { ...before, isWaiting: true });
    } else if (missed >= HARD_SHARE * reached)
      hard.set(key, { entry, language, missed, reached, times: (before?.times ?? 0) + 1 });
    // The first few who hand in new homework do not speak for the class.
    else if (pupil !== undefined || 2 * most >= (before?.reached ?? 0)) hard.delete(key);
  }
}

export function hardestOf(hard: ReadonlyMap<string, HardWord>): HardWord[][] {
  const sorted = [...hard.values()]
    .reverse()
    .sort((one, other) => other.times - one.times || other.missed - one.missed);
  return [...groupBy(sorted, ({ language }) => language).values()].map((words) =>
    words.slice(0, HARD_WORDS),
  );
}
