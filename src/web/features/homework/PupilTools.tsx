import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeacherOrder } from "../../../core/modes/homework/commands.ts";
import { type ReportPupil, tallyOf } from "../../../core/report/report.ts";
import type { HomeworkReport } from "../../../protocol/answers.ts";
import { webGame } from "../../games/list.ts";
import { isolate } from "../../locales/format.ts";
import { reportText, teacherText } from "../../locales/homework.ts";
import { hostText } from "../../locales/room.ts";
import { Link } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Checklist } from "../../ui/Checklist.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { InlineForm, Section } from "../../ui/fields.tsx";
import { shortList } from "../../ui/short-list.ts";
import { MovableDue } from "./DueField.tsx";
import { HomeworkRules } from "./HomeworkRules.tsx";
import { type OrderProps, useOrders } from "./orders.ts";
import { describeState } from "./ReportGrid.tsx";

type ToolsProps = OrderProps & { report: HomeworkReport };

export function PupilTools({
  pupil: { id: pupil, name, state },
  report,
  ...props
}: ToolsProps & { pupil: ReportPupil }): JSX.Element {
  const [text, host] = [teacherText(), hostText()];
  const [typed, setTyped] = useState(name);
  const { order, moveDue, problem } = useOrders(props);
  const { summary, settings, adapted, attempts, dueDates } = report;
  const attempt = attempts[pupil] ?? 0;
  const overTime = summary.class && (
    <Link label={text.overTime} href={`/c/${summary.class.code}/pupils/${pupil}`} />
  );
  if (summary.isLesson)
    return (
      <div class="actions">
        {overTime}
        {state === "done" && (
          <ConfirmButton
            problem={problem}
            label={text.excuse}
            note={text.excuseNote(isolate(name))}
            confirm={text.deleteNow}
            onConfirm={() => order({ type: "reset", pupil, attempt })}
          />
        )}
      </div>
    );
  return (
    <>
      {!summary.class && (
        <InlineForm
          label={host.newName}
          value={typed}
          onChange={setTyped}
          action={host.rename}
          onSubmit={() => order({ type: "rename", pupil, name: typed })}
        />
      )}
      <Section title={text.forOnePupil(isolate(name))}>
        <MovableDue
          label={text.ownDue}
          value={dueDates[pupil] ?? summary.due.date}
          move={(due) => moveDue(due, pupil)}
        />
        <HomeworkRules
          game={webGame(report.game)}
          settings={{ ...settings, ...adapted[pupil] }}
          which="pupil"
          onChange={(rules) => order({ type: "adapt", pupil, rules } as TeacherOrder)}
        />
      </Section>
      {problem}
      <div class="actions">
        <ConfirmButton
          problem={problem}
          key={attempt}
          label={text.reset}
          note={text.resetNote(isolate(name))}
          confirm={text.resetNow}
          onConfirm={() => order({ type: "reset", pupil, attempt })}
        />
        {overTime || (
          <ConfirmButton
            problem={problem}
            label={text.remove}
            note={text.removeNote(isolate(name))}
            confirm={host.kickNow}
            onConfirm={() => order({ type: "remove", pupils: [pupil] })}
          />
        )}
      </div>
    </>
  );
}

function Entries({ report, ...props }: ToolsProps): JSX.Element {
  const [text, host] = [teacherText(), hostText()];
  const [ids, choose] = useState<number[]>([]);
  const { order, problem } = useOrders(props);
  const reachedBy = ({ cells }: ReportPupil): number => tallyOf(cells).reached;
  const chosen = report.pupils.filter(({ id }) => ids.includes(id));
  const names = shortList(chosen.map(({ name }) => name));
  // The child goes on where they had come furthest.
  const [further, other, third] = chosen.toSorted((a, b) => reachedBy(b) - reachedBy(a));
  const send = async (change: TeacherOrder): Promise<void> => {
    if (await order(change)) choose([]);
  };
  const items = byName(report.pupils).map((pupil) => ({
    key: pupil.id,
    name: pupil.name,
    beside: <small class="muted">{describeState(pupil)}</small>,
  }));
  return (
    <>
      <p class="muted">{text.tidyNote}</p>
      <Checklist label={reportText().pupils} items={items} value={ids} onChange={choose} />
      <div class="actions">
        {further && other && !third && (
          <ConfirmButton
            problem={problem}
            label={text.merge}
            note={text.mergeNote(names)}
            confirm={text.mergeNow}
            onConfirm={() => send({ type: "merge", pupil: further.id, other: other.id })}
          />
        )}
        {further && (
          <ConfirmButton
            problem={problem}
            label={text.remove}
            note={text.removeSeveralNote(names)}
            confirm={host.kickNow}
            onConfirm={() => send({ type: "remove", pupils: chosen.map(({ id }) => id) })}
          />
        )}
      </div>
    </>
  );
}

/** For homework without a class, where anyone with the link can make an entry. */
export function TidyEntries(props: ToolsProps): JSX.Element {
  return (
    <DialogButton label={teacherText().tidy}>
      <Entries {...props} />
    </DialogButton>
  );
}
