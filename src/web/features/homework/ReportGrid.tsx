import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { WordResult } from "../../../core/game/result.ts";
import { type Cell, type Report, type ReportPupil, tallyOf } from "../../../core/report/report.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { reportText } from "../../locales/homework.ts";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { PageSelect } from "../../ui/PageSelect.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { usePage } from "../../ui/use-page.ts";
import { nameColumns, ResultList } from "./Results.tsx";

export interface GridProps {
  report: Report;
  /** What those who played are called: pupils in homework, and players in a match. */
  who: { readonly one: string; readonly all: string };
  loadResults(pupil: number): Promise<{ results: WordResult[] } | Failure>;
  /** What the teacher can do for a pupil. */
  tools?(pupil: ReportPupil): ComponentChildren;
}

export function describeCell(cell: Cell, { effort }: Pick<Report, "effort">): string {
  const text = reportText();
  if (typeof cell === "number") return text.foundWith[effort](cell);
  return cell === null ? text.notReached : text.cells[cell];
}

export function describeState({ state, late, isAdapted }: ReportPupil): string {
  const text = reportText();
  return [text.states[state], late && text.late, isAdapted && text.adapted]
    .filter(Boolean)
    .join(", ");
}

export function hasMark({ state }: ReportPupil): boolean {
  return state === "begun" || state === "done";
}

const SIGNS = { right: "✓", missed: "×", none: "·" };

function Mark({ cell, label }: { cell: Cell; label: string }): JSX.Element {
  const kind = typeof cell === "number" ? "found" : (cell ?? "not-reached");
  return (
    <span class="report-cell" data-cell={kind} role="img" aria-label={label} title={label}>
      {typeof cell === "number" ? cell : SIGNS[cell ?? "none"]}
    </span>
  );
}

export function ReportGrid({ report, who, loadResults, tools }: GridProps): JSX.Element {
  const text = reportText();
  const { words, pupils } = report;
  const [chosen, choose] = useState<number | null>(null);
  const { size, first, setFirst } = usePage(pupils.length, words.length);
  const pupil = pupils.find(({ id }) => id === chosen);
  return (
    <>
      <ul class="report-key">
        {(["right", 2, "missed", null] as const).map((cell) => (
          <li key={cell}>
            <span aria-hidden="true">
              <Mark cell={cell} label={describeCell(cell, report)} />
            </span>{" "}
            {describeCell(cell, report)}
          </li>
        ))}
      </ul>
      <PageSelect
        label={who.all}
        count={pupils.length}
        size={size}
        value={first}
        onChange={setFirst}
      />
      <div class="report-scroll" style={{ "--words": words.length }}>
        <table class="report-grid">
          <ColumnHeads
            heads={[
              who.one,
              text.firstTry,
              text.inTheEnd,
              ...nameColumns(words).map((name, number) => <bdi key={number}>{name}</bdi>),
            ]}
          />
          <tbody>
            {pupils.slice(first, first + size).map((each) => (
              <PupilRow key={each.id} pupil={each} report={report} onOpen={() => choose(each.id)} />
            ))}
          </tbody>
        </table>
      </div>
      {pupil && (
        <Dialog title={pupil.name} onClose={() => choose(null)}>
          <PupilResults report={report} pupil={pupil} loadResults={loadResults} />
          {tools?.(pupil)}
        </Dialog>
      )}
    </>
  );
}

function PupilRow({
  pupil,
  report,
  onOpen,
}: {
  pupil: ReportPupil;
  report: Report;
  onOpen: () => void;
}): JSX.Element {
  const { right, found } = tallyOf(pupil.cells);
  const outOf = (count: number): string =>
    hasMark(pupil) ? `${count}/${pupil.outOf ?? report.words.length}` : "–";
  return (
    <tr data-testid="report-pupil" data-value={right}>
      <th scope="row">
        <button type="button" class="link" onClick={onOpen}>
          <bdi>{pupil.name}</bdi>
        </button>
        <small class="muted">{describeState(pupil)}</small>
      </th>
      <td class="report-mark">
        <b>{outOf(right)}</b>
      </td>
      <td class="report-mark muted">{outOf(found)}</td>
      {pupil.cells.map((cell, number) => (
        <td key={number}>
          <Mark cell={cell} label={describeCell(cell, report)} />
        </td>
      ))}
    </tr>
  );
}

function PupilResults({
  report,
  pupil,
  loadResults,
}: Omit<GridProps, "who"> & { pupil: ReportPupil }): JSX.Element {
  const loaded = useLoaded(pupil.cells.join(), () => loadResults(pupil.id));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  if (isRefusal(loaded.value)) return <Problem failure={loaded.value} />;
  return (
    <ResultList
      game={report.game}
      results={loaded.value.results.map((each) => ({ ...each, word: report.words[each.number] }))}
    />
  );
}
