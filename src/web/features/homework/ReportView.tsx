import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hardestFirst, type ReportWord } from "../../../core/report/report.ts";
import { idOf } from "../../../core/words/pack.ts";
import { isolate } from "../../locales/format.ts";
import { reportText } from "../../locales/homework.ts";
import { locale } from "../../locales/locale.ts";
import { matchText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { download } from "../../ui/download.ts";
import { MostMissed, type MostMissedProps } from "./MostMissed.tsx";
import { type GridProps, ReportGrid } from "./ReportGrid.tsx";
import { WordName } from "./Results.tsx";
import { reportCsv } from "./report-csv.ts";

const MOST_MISSED = 10;

function WordLine({
  word,
  number,
  children,
}: {
  word: ReportWord;
  number: number;
  children: ComponentChildren;
}): JSX.Element {
  const text = reportText();
  const { reached, missed, found, wrong } = word;
  const foundLater = found - (reached - missed);
  const answers = wrong.map(
    ({ text: typed, slip, count }) =>
      `${isolate(typed)} (${slip ? `${count}, ${text.slips[slip]}` : count})`,
  );
  return (
    <li data-testid="report-word" data-value={missed}>
      {children}
      <p>
        <WordName word={word} number={number} />:{" "}
        {reached > 0 ? text.missedBy(missed, reached) : text.notReached}
        {foundLater > 0 && <small class="muted">{` · ${text.foundBy(foundLater)}`}</small>}
      </p>
      <div class="report-bar" style={{ "--share": `${(100 * missed) / (reached || 1)}%` }} />
      {answers.length > 0 && <small class="muted">{text.wrongAnswers(answers.join(", "))}</small>}
    </li>
  );
}

interface ReportViewProps extends GridProps, Pick<MostMissedProps, "name" | "again"> {
  fileName: string;
  /** What the teacher can do to a word, and to several pupils at once. */
  wordTools?(word: ReportWord): ComponentChildren;
  listTools?: ComponentChildren;
  /** Stands above the words. */
  children?: ComponentChildren;
}

/** One screen for homework and for a live match, in any game. */
export function ReportView({
  fileName,
  name,
  again,
  children,
  wordTools,
  listTools,
  ...given
}: ReportViewProps): JSX.Element {
  const text = reportText();
  const report = useMemo(
    () => ({ ...given.report, pupils: byName(given.report.pupils) }),
    [given.report, locale.value],
  );
  const grid = { ...given, report };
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
        <p class="muted">{text.countsFirstTries[report.effort]}</p>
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
            <WordLine key={idOf(line.word) || line.number} {...line}>
              {wordTools?.(line.word)}
            </WordLine>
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
          {listTools}
        </div>
      </section>
    </div>
  );
}
