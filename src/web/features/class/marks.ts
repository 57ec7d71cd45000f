import type { Assignment, Mark, Markbook } from "../../../core/class/markbook.ts";
import { perCentOf } from "../../../core/class/markbook.ts";
import { excelCsv } from "../../../packs/excel-csv.ts";
import { webGame } from "../../games/list.ts";
import { markbookText } from "../../locales/class.ts";
import { reportText } from "../../locales/homework.ts";
import { locale } from "../../locales/locale.ts";
import { byName } from "../../ui/by-name.ts";

/** A smaller change, in points, is no trend. */
const STEADY = 5;

export function nameAssignment({ title, game, isLesson }: Assignment): string {
  const played = webGame(game).name();
  if (!isLesson) return title || played;
  return markbookText().lesson(title ? `${title} (${played})` : played);
}

export function formatPerCent(value: number | null): string {
  return value === null ? "–" : (value / 100).toLocaleString(locale.value, { style: "percent" });
}

export function formatTrend(trend: number | null): string {
  if (trend === null) return "–";
  const points = Math.round(trend).toLocaleString(locale.value, { signDisplay: "exceptZero" });
  return `${Math.abs(trend) < STEADY ? "→" : trend > 0 ? "↑" : "↓"} ${points}`;
}

/** What there is to say of a mark beside its number. */
export function noteOn({ state, late }: Mark): string {
  return state === "done" ? (late ? reportText().late : "") : markbookText().states[state];
}

/** Each mark in per cent. Work without a mark has an empty cell, which is not a mark of 0. */
export function markbookCsv({ assignments, rows }: Markbook): string {
  const text = markbookText();
  const whole = (value: number | null): number | "" => (value === null ? "" : Math.round(value));
  const header = [reportText().pupil, `${text.average} %`, text.trend, text.late, text.missing];
  const heads = assignments.map((each) => `${each.date} ${nameAssignment(each)} %`);
  const lines = byName(rows).map(({ name, average, trend, late, missing, marks }) => [
    name,
    whole(average),
    whole(trend),
    late,
    missing,
    ...marks.map((mark) => whole(perCentOf(mark))),
  ]);
  return excelCsv([[...header, ...heads], ...lines], navigator.language);
}
