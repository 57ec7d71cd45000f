import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Failure } from "../../../protocol/api.ts";
import type { PupilView } from "../../../protocol/homework.ts";
import { roomGame } from "../../games/list.ts";
import { NextCard } from "../../kit/page/NextCard.tsx";
import { Page } from "../../kit/page/Page.tsx";
import { PractiseMisses } from "../../kit/practice/PractiseMisses.tsx";
import { ResultList } from "../../kit/report/Results.tsx";
import { Verdict } from "../../kit/results/Verdict.tsx";
import { explainFailure } from "../../kit/room/failures.ts";
import { Unavailable } from "../../kit/room/Unavailable.tsx";
import { isolate } from "../../locales/format.ts";
import { pupilText, teacherText } from "../../locales/homework.ts";
import { wheelText } from "../../locales/play.ts";
import { randomId } from "../../storage/id.ts";
import { keepPupil, noteHomework } from "../../storage/pupils.ts";
import { Banner } from "../../ui/Banner.tsx";
import { Countdown } from "../../ui/Countdown.tsx";
import { useAttempt } from "./use-attempt.ts";
import "./pupil.css";

interface PupilPlayProps {
  code: string;
  token: string;
  /** With a reason, the server no longer knows the pupil on this device. */
  onLeave: (reason: Failure | null) => void;
}

export function PupilPlay({ code, token, onLeave }: PupilPlayProps): JSX.Element {
  const text = pupilText();
  const { view, at, failure, send } = useAttempt(code, token);
  useEffect(() => void (view && keepPupil(code, token, view.name)), [view?.name]);
  useEffect(() => void (failure?.refused === "no-such-pupil" && onLeave(failure)), [failure]);
  const [reset, setReset] = useState<Failure | null>(null);
  const endsInMs = view?.match?.endsInMs ?? null;
  useEffect(() => {
    if (endsInMs === null) return;
    const timer = setTimeout(send, endsInMs + 100, { type: "open" });
    return () => clearTimeout(timer);
  }, [at]);

  const title = view?.title || teacherText().title;
  const isGone = failure?.refused === "no-such-homework";
  const isOpen = view && view.match !== null;
  // Before the page is drawn, since a pupil who reads that it is over may leave at once.
  useLayoutEffect(() => {
    if (isGone) noteHomework(code);
    else if (isOpen !== null) noteHomework(code, { title, isOpen });
  }, [isGone, isOpen]);
  if (!view || isGone) {
    return (
      <Page title={title} class="narrow">
        <Unavailable title={text.unavailable} failure={failure} />
      </Page>
    );
  }
  const switchPupil = (
    <button type="button" class="link" onClick={() => onLeave(null)}>
      {text.notYou(isolate(view.name))}
    </button>
  );
  const { match, board } = view;
  if (!match)
    return (
      <Page title={title} class="narrow">
        <Result code={code} view={view} />
        {switchPupil}
      </Page>
    );

  const game = roomGame(view.game);
  const wordNumber = match.wordNumber ?? match.heldAfter ?? 0;
  const onMove = async (move: object): Promise<string | null> => {
    const refusal = await send({ type: "move", id: randomId().slice(0, 12), wordNumber, move });
    if (refusal?.refused === "work-reset") setReset(refusal);
    return refusal && explainFailure(refusal, game);
  };
  const status = (
    <>
      {endsInMs !== null && (
        <Countdown read={() => Math.max(0, at + endsInMs - performance.now())} />
      )}
      <span class="pill">{wheelText().progress(wordNumber + 1, view.words)}</span>
      <bdi class="pupil-name display">{view.name}</bdi>
    </>
  );
  return (
    <Page
      title={`${title} · ${view.name}`}
      language={match.rules.language}
      class="play"
      status={status}
      help={<game.Help alone />}
      options={switchPupil}
      banner={reset && <Banner onClose={() => setReset(null)}>{explainFailure(reset)}</Banner>}
    >
      <game.Alone
        match={match}
        board={board}
        alert={failure ? text.offline : undefined}
        onMove={onMove}
      />
      {match.heldAfter !== null && <NextCard onNext={() => send({ type: "next", wordNumber })} />}
    </Page>
  );
}

function Result({ code, view }: { code: string; view: PupilView }): JSX.Element {
  const text = pupilText();
  const results = view.results ?? [];
  const found = results.filter((result) => result.found).length;
  const entries = results.flatMap(({ found, word }) => (found ? [] : (word ?? [])));
  return (
    <div class="stack pupil-result">
      <section class="card stack">
        <Verdict won={found > 0 && !view.closed}>{text.found(found, view.words)}</Verdict>
        <p>
          {[
            view.closed && text.wasClosed,
            results.length > 0 && (view.late ? text.handedInLate : text.handedIn),
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
        <PractiseMisses
          id={`${code}-${view.pupil}`}
          pack={{ name: view.name, language: view.language, entries }}
        />
      </section>
      <section class="card">
        <ResultList results={results} />
      </section>
    </div>
  );
}
