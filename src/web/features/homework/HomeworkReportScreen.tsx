import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { parseCode } from "../../../core/room/code.ts";
import type { HomeworkReport, HomeworkSummary } from "../../../protocol/answers.ts";
import { webGame } from "../../games/list.ts";
import { formatDate } from "../../locales/dates.ts";
import { isolate } from "../../locales/format.ts";
import { pupilText, reportText, teacherText } from "../../locales/homework.ts";
import { Link } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { Invitation } from "../../ui/remote/Invitation.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { usePolled, useRequest } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { RecoveryOffer } from "../me/index.ts";
import { MovableDue } from "./DueField.tsx";
import { type OrderProps, useOrders } from "./orders.ts";
import { PupilTools, TidyEntries } from "./PupilTools.tsx";
import { ReportView } from "./ReportView.tsx";
import { WordTools } from "./WordTools.tsx";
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
  const { summary, settings, pupils } = value;
  const { isLesson } = summary;
  const title = summary.title || webGame(summary.game).name();
  const date = formatDate(summary.due.date, "long");
  const orders = { code, onChange: refresh };
  return (
    <Page
      title={summary.class ? `${title} · ${summary.class.name}` : title}
      class="report"
      back={backFrom(summary)}
    >
      <ReportView
        report={value}
        who={{ one: text.pupil, all: text.pupils }}
        name={title}
        again={{ settings, classes: summary.class ? [summary.class.code] : [] }}
        fileName={`doedle-${code}-report.csv`}
        loadResults={(pupil) => api().homework.results(code, pupil)}
        tools={(pupil) => <PupilTools {...orders} report={value} pupil={pupil} />}
        wordTools={(word) => <WordTools {...orders} word={word} />}
        listTools={
          !summary.class && pupils.length > 1 && <TidyEntries {...orders} report={value} />
        }
      >
        <Problem failure={failure} />
        {isLesson ? (
          <section class="card stack">
            <h2>{teacherText().lessonOn(date)}</h2>
            <Actions {...orders} summary={summary} />
          </section>
        ) : (
          <>
            <p class="printed">
              {[code, pupilText().due(date), teacherText().done(summary.done, summary.pupils)].join(
                " · ",
              )}
            </p>
            <div class="room-columns not-printed">
              <Handout summary={summary} />
              <Manage {...orders} summary={summary} />
            </div>
          </>
        )}
        <RecoveryOffer />
      </ReportView>
    </Page>
  );
}

function backFrom(summary: HomeworkSummary): string {
  return summary.class ? `/c/${summary.class.code}` : "/h";
}

function Handout({ summary }: { summary: HomeworkSummary }): JSX.Element {
  const text = teacherText();
  return (
    <section class="card stack">
      <Invitation
        kind="h"
        code={summary.code}
        title={text.forPupils}
        codeLabel={text.code}
        linkLabel={text.link}
        testId="homework-link"
      />
      {summary.class && <p class="muted">{text.onTheirHomePage(isolate(summary.class.name))}</p>}
    </section>
  );
}

type ManageProps = OrderProps & { summary: HomeworkSummary };

function Manage(props: ManageProps): JSX.Element {
  const text = teacherText();
  const { done, pupils, due, closed } = props.summary;
  const { order, moveDue, problem } = useOrders(props);
  return (
    <section class="card stack">
      <h2>{text.done(done, pupils)}</h2>
      <div class="fields">
        <MovableDue value={due.date} move={moveDue} />
        <Switch
          label={text.closed}
          note={text.closedNote}
          value={closed}
          onChange={(closed) => order({ type: "close", closed })}
        />
      </div>
      {problem}
      <Actions {...props} />
    </section>
  );
}

function Actions({ code, summary }: ManageProps): JSX.Element {
  const text = teacherText();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const remove = async (): Promise<void> => {
    if (await run(() => api().homework.order(code, { type: "delete" })))
      route(backFrom(summary), true);
  };
  const again = summary.isLesson ? `&for=${summary.class?.code}` : "";
  return (
    <div class="actions">
      <Link
        label={summary.isLesson ? text.setAsHomework : text.copy}
        href={`/h?copy=${code}${again}`}
      />
      <ConfirmButton
        label={text.delete}
        note={summary.isLesson ? text.deleteLessonNote : text.deleteNote}
        confirm={text.deleteNow}
        problem={problem}
        onConfirm={remove}
      />
    </div>
  );
}
