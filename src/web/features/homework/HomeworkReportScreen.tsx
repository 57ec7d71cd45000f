import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import type { TeacherOrder } from "../../../core/modes/homework/commands.ts";
import { parseCode } from "../../../core/room/code.ts";
import type { HomeworkReport, HomeworkSummary } from "../../../protocol/answers.ts";
import { formatDate } from "../../locales/format.ts";
import { pupilText, reportText, teacherText } from "../../locales/homework.ts";
import { hostText } from "../../locales/room.ts";
import { Link } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Invitation } from "../../ui/remote/Invitation.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { usePolled, useRequest } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { RecoveryOffer } from "../me/index.ts";
import { DueField } from "./AssignForm.tsx";
import { PupilTools } from "./PupilTools.tsx";
import { ReportView } from "./ReportView.tsx";
import { dueOn } from "./requests.ts";
import "../../match/room/room-page.css";

export function HomeworkReportScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "", "h") ?? "-";
  return <Reported key={code} code={code} />;
}

function Reported({ code }: { code: string }): JSX.Element {
  const text = reportText();
  const known = useRef<HomeworkReport | undefined>(undefined);
  const { value, failure, refresh } = usePolled(code, async () => {
    const before = known.current;
    const answer = await api().homework.report(code, { known: before?.version ?? "" });
    return "unchanged" in answer ? (before as HomeworkReport) : answer;
  });
  known.current = value ?? undefined;
  if (!value)
    return (
      <Page title={text.title} back="/h">
        <Unavailable title={text.none} failure={failure} />
      </Page>
    );
  const { summary, settings, pupils, attempts, adapted } = value;
  return (
    <Page title={summary.title} class="report" back="/h">
      <ReportView
        report={value}
        who={{ one: text.pupil, all: text.pupils }}
        name={summary.title}
        again={{ settings, names: pupils.map(({ name }) => name) }}
        fileName={`doedle-${code}-report.csv`}
        loadResults={(pupil) => api().homework.results(code, pupil)}
        tools={(pupil) => (
          <PupilTools
            code={code}
            pupil={pupil}
            attempt={attempts[pupil.id] ?? 0}
            game={value.game}
            settings={{ ...settings, ...adapted[pupil.id] }}
            onChange={refresh}
          />
        )}
      >
        <Problem failure={failure} />
        <p class="printed">
          {[
            code,
            pupilText().due(formatDate(summary.due.date, "long")),
            teacherText().done(summary.done, summary.pupils),
          ].join(" · ")}
        </p>
        <div class="room-columns not-printed">
          <Handout code={code} />
          <Manage summary={summary} onChange={refresh} />
        </div>
        <RecoveryOffer />
      </ReportView>
    </Page>
  );
}

function Handout({ code }: { code: string }): JSX.Element {
  const text = teacherText();
  return (
    <section class="card">
      <Invitation
        kind="h"
        code={code}
        title={text.forPupils}
        codeLabel={text.code}
        linkLabel={text.link}
        testId="homework-link"
      />
    </section>
  );
}

function Manage({
  summary,
  onChange,
}: {
  summary: HomeworkSummary;
  onChange: () => void;
}): JSX.Element {
  const text = teacherText();
  const { code, done, pupils, due, closed } = summary;
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const order = async (order: TeacherOrder): Promise<void> => {
    if (!(await run(() => api().homework.order(code, order)))) return;
    if (order.type === "delete") route("/h", true);
    else onChange();
  };
  return (
    <section class="card stack">
      <h2>{text.done(done, pupils)}</h2>
      <div class="fields">
        <DueField
          value={due.date}
          onChange={(date) => order({ type: "move-due", due: dueOn(date) })}
        />
        <Switch
          label={text.closed}
          note={text.closedNote}
          value={closed}
          onChange={(closed) => order({ type: "close", closed })}
        />
      </div>
      {problem}
      <div class="actions">
        <Link label={text.copy} href={`/h?copy=${code}`} />
        <ConfirmButton
          label={text.delete}
          note={text.deleteNote}
          cancel={hostText().cancel}
          confirm={text.deleteNow}
          problem={problem}
          onConfirm={() => order({ type: "delete" })}
        />
      </div>
    </section>
  );
}
