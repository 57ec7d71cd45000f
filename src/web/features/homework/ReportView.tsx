import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hardestFirst, type ReportWord } from "../../../core/report/report.ts";
import { excelCsv } from "../../../packs/excel-csv.ts";
import { isolate } from "../../locales/format.ts";
import { reportText } from "../../locales/homework.ts";
import { matchText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { MostMissed, type MostMissedProps } from "./MostMissed.tsx";
import { describeCell, describeState, type GridProps, ReportGrid } from "./ReportGrid.tsx";
import { nameColumns, nameWord } from "./Results.tsx";

const MOST_MISSED = 10;

/** The grid, cell for cell. */
function reportCsv({ report, who }: GridProps): string {
  const text = reportText();
  const header = [who.one, text.state, ...nameColumns(report.words)];
  const rows = report.pupils.map((pupil) => [
    pupil.name,
    describeState(pupil),
    ...pupil.cells.map((cell) => describeCell(cell, report)),
  ]);
  return excelCsv([header, ...rows], navigator.language);
}

function WordLine({ word, number }: { word: ReportWord; number: number }): JSX.Element {
  const text = reportText();
  const { missed, found, tries } = word;
  const reached = missed + found;
  return (
    <li data-testid="report-word" data-value={missed}>
      <p>
        <b dir="auto">{nameWord(word, number)}</b>:{" "}
        {reached > 0 ? text.missedBy(missed, reached) : text.notReached}
      </p>
      <div class="report-bar" style={{ "--share": `${(100 * missed) / (reached || 1)}%` }} />
      {tries.length > 0 && (
        <small class="muted">
          {text.tries(tries.map(([guess, count]) => `${guess} (${count})`).join(", "))}
        </small>
      )}
    </li>
  );
}

interface ReportViewProps extends GridProps, Pick<MostMissedProps, "name" | "again"> {
  fileName: string;
  /** Stands above the words. */
  children?: ComponentChildren;
}

/** One screen for homework and for a live match, in any game. */
export function ReportView({
  fileName,
  name,
  again,
  children,
  ...grid
}: ReportViewProps): JSX.Element {
  const text = reportText();
  const { report } = grid;
  const order = useMemo(
    () =>
      hardestFirst(report).map((number) => ({ number, word: report.words[number] as ReportWord })),
    [report],
  );
  const missed = order.map(({ word }) => word).filter((word) => word.missed > 0 && !word.hidden);
  const waiting = report.pupils.filter(({ state }) => state === "not-begun");
  return (
    <div class="stack">
      {children}
      <section class="card stack">
        <h2>{text.words}</h2>
        {missed.length > 0 && (
          <MostMissed
            name={name}
            again={again}
            report={report}
            words={missed.slice(0, MOST_MISSED)}
          />
        )}
        {order.length === 0 && <p class="muted">{text.noWords}</p>}
        <ol class="report-words">
          {order.map((line) => (
            <WordLine key={line.number} {...line} />
          ))}
        </ol>
      </section>
      <section class="card stack">
        <h2>{grid.who.all}</h2>
        {waiting.length > 0 && (
          <details>
            <summary>{text.notBegunCount(waiting.length)}</summary>
            {waiting.map((pupil) => isolate(pupil.name)).join(", ")}
          </details>
        )}
        {report.pupils.length > 0 ? (
          <ReportGrid {...grid} />
        ) : (
          <p class="muted">{text.nobodyYet}</p>
        )}
        <div class="actions">
          <Button
            label={matchText().csv}
            onClick={() => download(fileName, reportCsv(grid), "text/csv")}
          />
          <Button label={text.print} onClick={() => print()} />
        </div>
      </section>
    </div>
  );
}
