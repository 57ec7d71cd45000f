import type { JSX } from "preact";
import { type Mark, type Markbook, perCentOf } from "../../../core/class/markbook.ts";
import { markbookText, registerText } from "../../locales/class.ts";
import { formatDate } from "../../locales/dates.ts";
import { reportText } from "../../locales/homework.ts";
import { byName } from "../../ui/by-name.ts";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { PageSelect } from "../../ui/PageSelect.tsx";
import { usePage } from "../../ui/use-page.ts";
import { formatPerCent, formatTrend, nameAssignment, noteOn } from "./marks.ts";

/** In per cent: a mark below this stands out. */
const LOW = 50;

function MarkCell({ mark }: { mark: Mark | null }): JSX.Element {
  if (!mark) return <td />;
  const perCent = perCentOf(mark);
  return (
    <td data-state={perCent !== null && perCent < LOW ? "low" : mark.state}>
      {perCent !== null && <b>{`${mark.right}/${mark.outOf}`}</b>} <small>{noteOn(mark)}</small>
    </td>
  );
}

/** The latest assignment stands first, so that it is in view all year. */
export function MarkbookGrid({ code, book }: { code: string; book: Markbook }): JSX.Element {
  const text = markbookText();
  const [assignments, rows] = [book.assignments.toReversed(), byName(book.rows)];
  const { size, first, setFirst } = usePage(rows.length, assignments.length);
  const heads = assignments.map((each) => (
    <a key={each.code} href={`/h/${each.code}/report`} title={nameAssignment(each)}>
      <bdi>{nameAssignment(each)}</bdi> <small>{formatDate(each.date, "day")}</small>
    </a>
  ));
  return (
    <>
      <PageSelect
        label={reportText().pupils}
        count={rows.length}
        size={size}
        value={first}
        onChange={setFirst}
      />
      <div class="report-scroll" style={{ "--words": 2 * assignments.length }}>
        <table class="markbook">
          <ColumnHeads heads={[reportText().pupil, `${text.average}, ${text.trend}`, ...heads]} />
          <tbody>
            {rows
              .slice(first, first + size)
              .map(({ id, name, hasMoved, average, trend, marks }) => (
                <tr key={id} data-testid="markbook-pupil">
                  <th scope="row">
                    <a href={`/c/${code}/pupils/${id}`}>
                      <bdi>{name}</bdi>
                    </a>
                    {hasMoved && <small> {registerText().hasMoved}</small>}
                  </th>
                  <td class="markbook-average">
                    <b>{formatPerCent(average)}</b>{" "}
                    {trend !== null && <span>{formatTrend(trend)}</span>}
                  </td>
                  {marks.toReversed().map((mark, at) => (
                    <MarkCell key={assignments[at]?.code} mark={mark} />
                  ))}
                </tr>
              ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.classAverage}</th>
              <td />
              {assignments.map(({ code, average }) => (
                <td key={code}>{formatPerCent(average)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
    </>
  );
}
