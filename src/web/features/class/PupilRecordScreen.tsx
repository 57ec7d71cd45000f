import type { JSX } from "preact";
import { useRoute } from "preact-iso/router";
import { localDate } from "../../../core/base/dates.ts";
import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import { type Markbook, type MarkbookRow, perCentOf } from "../../../core/class/markbook.ts";
import { parseCode } from "../../../core/room/code.ts";
import type { Answer } from "../../../protocol/failure.ts";
import { markbookText } from "../../locales/class.ts";
import { formatDate } from "../../locales/dates.ts";
import { reportText } from "../../locales/homework.ts";
import { Button } from "../../ui/Button.tsx";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { TrendLine } from "../../ui/TrendLine.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { WordName } from "../homework/index.ts";
import { formatPerCent, formatTrend, nameAssignment, noteOn } from "./marks.ts";
import "./class.css";

/** More points than this would run into each other. */
const MARKS_IN_CHART = 30;

interface PupilRecord extends Markbook {
  readonly className: string;
  readonly row: MarkbookRow;
}

async function loadRecord(code: string, pupil: number): Answer<PupilRecord> {
  const [view, book] = await Promise.all([
    api().classes.open(code),
    api().classes.markbook(code, { pupil }),
  ]);
  if (isRefusal(book)) return book;
  if (isRefusal(view)) return view;
  const [row] = book.rows;
  return row ? { ...book, row, className: view.name } : refuse("no-such-pupil");
}

/** One pupil over time. It names no other child, so that it can be printed for a parents' evening. */
export function PupilRecordScreen(): JSX.Element {
  const text = markbookText();
  const { params } = useRoute();
  const [code, pupil] = [parseCode(params.code ?? "", "c") ?? "-", Number(params.pupil)];
  const loaded = useLoaded(`${code}/${pupil}`, () => loadRecord(code, pupil));
  const record = loaded.state === "ready" && !isRefusal(loaded.value) ? loaded.value : null;
  return (
    <Page title={record?.row.name ?? text.title} class="report pupil-record" back={`/c/${code}`}>
      {loaded.state !== "ready" && <Pending state={loaded.state} />}
      {loaded.state === "ready" && isRefusal(loaded.value) && (
        <Unavailable title={reportText().none} failure={loaded.value} />
      )}
      {record && <Sheet {...record} />}
    </Page>
  );
}

function Sheet({ className, row, assignments, hardWords }: PupilRecord): JSX.Element {
  const text = markbookText();
  const lines = assignments.flatMap((each, at) => {
    const mark = row.marks[at];
    return mark ? { ...each, mark } : [];
  });
  const marks = row.marks.flatMap((mark) => perCentOf(mark) ?? []);
  const figures = [
    [text.average, formatPerCent(row.average)],
    [text.trend, formatTrend(row.trend)],
    [text.late, row.late],
    [text.missing, row.missing],
  ];
  return (
    <div class="stack">
      <section class="card stack">
        <h2 dir="auto">{row.name}</h2>
        <p class="muted">
          <bdi>{className}</bdi> · {formatDate(localDate(Date.now()), "long")}
        </p>
        <dl class="record-figures">
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd class="display">{value}</dd>
            </div>
          ))}
        </dl>
        {marks.length > 1 && <TrendLine values={marks.slice(-MARKS_IN_CHART)} range={[0, 100]} />}
        <p class="muted">{text.recordKey}</p>
        <div class="actions">
          <Button label={reportText().print} look="primary" onClick={() => print()} />
        </div>
      </section>
      {hardWords.length > 0 && (
        <section class="card stack">
          <h2>{text.toPractise}</h2>
          <ul class="class-names">
            {hardWords.flat().map(({ entry }, at) => (
              <li key={at}>
                <WordName word={entry} number={at} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <section class="card">
        <table class="record-table">
          <ColumnHeads heads={[text.work, text.mark, text.classAverage]} />
          <tbody>
            {lines.map(({ mark, ...each }) => (
              <tr key={each.code}>
                <th scope="row">
                  <a href={`/h/${each.code}/report`} dir="auto">
                    {nameAssignment(each)}
                  </a>{" "}
                  <small class="muted">{formatDate(each.date, "short")}</small>
                </th>
                <td>
                  {mark.state === "done" && (
                    <b>{`${mark.right}/${mark.outOf} (${formatPerCent(perCentOf(mark))})`}</b>
                  )}{" "}
                  {noteOn(mark)}
                </td>
                <td>{formatPerCent(each.average)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}
