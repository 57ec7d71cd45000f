import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { PupilView } from "../../../../protocol/answers.ts";
import type { Failure } from "../../../../protocol/failure.ts";
import { isPassing, lacksRoom } from "../../../../protocol/failure.ts";
import { noteHomework } from "../../../data/pupils.ts";
import { webGame } from "../../../games/list.ts";
import { isolate } from "../../../locales/format.ts";
import { pupilText, teacherText } from "../../../locales/homework.ts";
import { commonText } from "../../../locales/play.ts";
import { failureText } from "../../../locales/room.ts";
import { NextCard } from "../../../run/NextCard.tsx";
import { useRun } from "../../../run/use-run.ts";
import { announce } from "../../../ui/announce.tsx";
import { Banner } from "../../../ui/Banner.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Countdown } from "../../../ui/Countdown.tsx";
import { HomeLink } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { explainFailure } from "../../../ui/remote/failures.ts";
import { Unavailable } from "../../../ui/remote/Unavailable.tsx";
import { useChange } from "../../../ui/use-change.ts";
import { useListener } from "../../../ui/use-listener.ts";
import { Verdict } from "../../../ui/Verdict.tsx";
import { PractiseMisses } from "../../practice/index.ts";
import { ResultList } from "../Results.tsx";
import { attemptLink } from "./attempt-link.ts";
import "./pupil.css";

interface PupilPlayProps {
  code: string;
  /** With a reason, the server no longer knows this person as a pupil. */
  onLeave: (reason: Failure | null) => void;
}

export function PupilPlay({ code, onLeave }: PupilPlayProps): JSX.Element {
  const text = pupilText();
  const link = useRun(() => attemptLink(code), [code]);
  const [view, failure] = [link.pupil.value, link.failure.value];
  useEffect(() => void (failure?.refused === "no-such-pupil" && onLeave(failure)), [failure]);
  useChange(
    failure !== null && isPassing(failure),
    (wasOffline) => wasOffline || announce(text.offline),
  );
  // The list goes from this tab too, once the attempt has begun in another.
  useListener(["focus"], () => view?.study && link.send({ type: "tick" }));
  const title = view?.title || teacherText().title;
  const isGone = failure?.refused === "no-such-homework";
  const isOpen = view && (view.run !== null || view.study !== undefined);
  // Before the page is drawn, since a pupil who reads that it is over may leave at once.
  useLayoutEffect(() => {
    // A class lists its own homework.
    if (isGone || view?.inClass) noteHomework(code);
    else if (isOpen !== null) noteHomework(code, { title, isOpen, name: view?.name });
  }, [isGone, isOpen, view?.name]);
  if (!view || isGone) {
    return (
      <Page title={title} class="narrow">
        <Unavailable title={text.unavailable} failure={failure} />
      </Page>
    );
  }
  const switchPupil = (
    <Button label={text.notYou(isolate(view.name))} look="link" onClick={() => onLeave(null)} />
  );
  const dismiss = (): void => {
    link.wasReset.value = false;
  };
  const banner = link.wasReset.value && (
    <Banner onClose={dismiss}>{failureText()["work-reset"]}</Banner>
  );
  const page = { title: `${title} · ${view.name}`, banner, options: switchPupil };
  const alert = failure ? (lacksRoom(failure) ? explainFailure(failure) : text.offline) : undefined;
  const { Play, Study, goesOnByItself } = webGame(view.game);
  const { run, study } = view;
  if (study && Study)
    return (
      <Study words={study} rules={view.rules} page={page} alert={alert} onBegin={link.begin} />
    );
  if (!run)
    return (
      <Page title={title} class="narrow">
        <Result code={code} view={view} />
        <div class="actions">
          {view.inClass && <HomeLink />}
          {switchPupil}
        </div>
      </Page>
    );

  const wordNumber = run.boards.at(-1)?.number ?? 0;
  const status = (
    <>
      {run.remainingMs !== null && <Countdown read={() => link.timeLeft() ?? 0} />}
      <span class="pill">{commonText().progress(view.reached, view.words)}</span>
      <bdi class="pupil-name display">{view.name}</bdi>
    </>
  );
  return (
    <Play id={code} view={run} link={link} page={{ ...page, status }} alert={alert}>
      {run.waiting && !goesOnByItself && (
        <NextCard onNext={() => link.send({ type: "next", wordNumber })} />
      )}
    </Play>
  );
}

function Result({ code, view }: { code: string; view: PupilView }): JSX.Element {
  const text = pupilText();
  const results = view.results ?? [];
  const wasClosed = view.closed && !view.isLesson;
  const found = results.filter((result) => result.found).length;
  const right = results.filter(({ firstTry }) => firstTry).length;
  const entries = results.flatMap(({ firstTry, word }) => (firstTry ? [] : (word ?? [])));
  return (
    <div class="stack pupil-result">
      <section class="card stack">
        <Verdict won={found > 0 && !wasClosed}>{text.right(right, view.words)}</Verdict>
        {found > right && <p>{text.foundInTheEnd(found, view.words)}</p>}
        <p>
          {[
            wasClosed && text.wasClosed,
            results.length > 0 && (view.late ? text.handedInLate : text.handedIn),
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
        <PractiseMisses
          id={`${code}-${view.pupil}`}
          rules={view.rules}
          pack={{ name: view.name, language: view.language, entries }}
        />
      </section>
      <section class="card">
        <ResultList game={view.game} results={results} />
      </section>
    </div>
  );
}
