import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hardestFirst, type Report, type ReportWord } from "../../../core/report/report.ts";
import { isolate, ownTag } from "../../locales/format.ts";
import { reportText } from "../../locales/homework.ts";
import { locale } from "../../locales/locale.ts";
import { matchText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { download } from "../../ui/download.ts";
import { MostMissed, type MostMissedProps } from "./MostMissed.tsx";
import { type GridProps, ReportGrid } from "./ReportGrid.tsx";
import { WordName } from "./Results.tsx";
import { reportCsv } from "./report-csv.ts";

const MOST_MISSED = 10;

/** By the rules of the reader's language. The menus are in English for any that they lack. */
function byName(report: Report): Report {
  const { compare } = new Intl.Collator(locale.value === "en" ? navigator.language : ownTag(), {
    numeric: true,
  });
  return {
    ...report,
    pupils: report.pupils.toSorted((one, other) => compare(one.name, other.name)),
  };
}

function WordLine({ word, number }: { word: ReportWord; number: number }): JSX.Element {
  const text = reportText();
  const { reached, missed, found, wrong } = word;
  const foundLater = found - (reached - missed);
  const answers = wrong.map(
    ({ text: typed, slip, count }) =>
      `${isolate(typed)} (${slip ? `${count}, ${text.slips[slip]}` : count})`,
  );
  return (
    <li data-testid="report-word" data-value={missed}>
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
  /** Stands above the words. */
  children?: ComponentChildren;
}

/** One screen for homework and for a live match, in any game. */
export function ReportView({
  fileName,
  name,
  again,
  children,
  ...given
}: ReportViewProps): JSX.Element {
  const text = reportText();
  const report = useMemo(() => byName(given.report), [given.report, locale.value]);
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
