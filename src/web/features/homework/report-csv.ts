import { localDate } from "../../../core/base/dates.ts";
import { tallyOf } from "../../../core/report/report.ts";
import { excelCsv } from "../../../packs/excel-csv.ts";
import { reportText } from "../../locales/homework.ts";
import { describeCell, describeState, type GridProps, hasMark } from "./ReportGrid.tsx";
import { nameColumns } from "./Results.tsx";

/** In the reader's own time, in a form that every spreadsheet takes for a date. */
function timeOf(at: number): string {
  return `${localDate(at)} ${new Date(at).toTimeString().slice(0, 5)}`;
}

/** Each pupil's mark, and then the grid. One who has not begun has no mark, which is not a mark of 0. */
export function reportCsv({ report, who }: Pick<GridProps, "report" | "who">): string {
  const text = reportText();
  const { right, outOf, perCent, finishedAt } = text.columns;
  const header = [who.one, right, outOf, perCent, finishedAt, text.inTheEnd, text.state];
  const rows = report.pupils.map((pupil) => {
    const words = pupil.outOf || report.words.length;
    const tally = tallyOf(pupil.cells);
    const figure = (value: number): number | "" => (hasMark(pupil) ? value : "");
    return [
      pupil.name,
      figure(tally.right),
      words,
      figure(Math.round((100 * tally.right) / (words || 1))),
      pupil.finishedAt === undefined ? "" : timeOf(pupil.finishedAt),
      figure(tally.found),
      describeState(pupil),
      ...pupil.cells.map((cell) => describeCell(cell, report)),
    ];
  });
  return excelCsv([[...header, ...nameColumns(report.words)], ...rows], navigator.language);
}
