import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { isRefusal, refuse } from "../../../../core/base/refusal.ts";
import { parseCode } from "../../../../core/room/code.ts";
import { isNamed } from "../../../../core/room/names.ts";
import type { HomeworkInvitation } from "../../../../protocol/answers.ts";
import type { Failure } from "../../../../protocol/failure.ts";
import { HERE } from "../../../data/local.ts";
import { isShared, switchTo } from "../../../data/person/device.ts";
import type { Place } from "../../../data/person/places.ts";
import { actAs, claim, isSameName, placesHere } from "../../../data/person/places.ts";
import { begunHomework, noteHomework } from "../../../data/pupils.ts";
import { settings } from "../../../data/settings.ts";
import { carriedTokens, oldTokens } from "../../../data/upgrade/credentials.ts";
import { formatDate } from "../../../locales/dates.ts";
import { isolate } from "../../../locales/format.ts";
import { privacyText, pupilText, reportText, teacherText } from "../../../locales/homework.ts";
import { boardText } from "../../../locales/play.ts";
import { lobbyText } from "../../../locales/room.ts";
import { Button, Link } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { api } from "../../../ui/remote/api.ts";
import { CardBox } from "../../../ui/remote/CardBox.tsx";
import { Problem } from "../../../ui/remote/Problem.tsx";
import { useRequest } from "../../../ui/remote/requests.tsx";
import { Unavailable } from "../../../ui/remote/Unavailable.tsx";
import { useListener } from "../../../ui/use-listener.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { PupilPlay } from "./PupilPlay.tsx";

export function PupilScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "", "h") ?? "-";
  return <Visit key={code} code={code} />;
}

/** Who is at work is kept with the tab's history, so a reload goes on and a new visit asks. */
function Visit({ code }: { code: string }): JSX.Element {
  const [carried, setCarried] = useState(carriedTokens("pupil")[0]);
  const [isIn, setIn] = useState(!carried && history.state?.pupil === HERE);
  const [failure, setFailure] = useState<Failure | null>(null);
  const become = (profile: string | null): void => {
    history.replaceState({ pupil: profile }, "", `/h/${code}`);
    setCarried(undefined);
    if (profile === null || profile === HERE) setIn(profile !== null);
    else switchTo(profile);
  };
  useListener(["hashchange"], () => setCarried(carriedTokens("pupil")[0]));
  if (carried || !isIn)
    return (
      <Entrance key={carried} code={code} carried={carried} failure={failure} onEnter={become} />
    );
  const leave = (reason: Failure | null): void => {
    setFailure(reason);
    become(null);
  };
  return <PupilPlay code={code} onLeave={leave} />;
}

async function lookUp(
  code: string,
  carried?: string,
): Promise<{ answer: HomeworkInvitation | Failure; places: Place[] }> {
  const answer = await api().homework.invitation(code);
  const unclaimed = [...oldTokens("pupils", code), ...(carried ? [carried] : [])];
  const places = isRefusal(answer)
    ? []
    : await placesHere(unclaimed, ({ homework }) => homework.invitation(code));
  return { answer, places };
}

/** This page's person has begun the homework, or is known under another first name: as a pupil, or on a shared device. */
function isSomeoneElse(name: string, places: readonly Place[]): boolean {
  const first = (full: string): string => full.trim().split(" ")[0] ?? "";
  const earlier = [...begunHomework(), ...(isShared() ? [settings.peek()] : [])].flatMap(
    (each) => each.name || [],
  );
  return (
    places.some(({ profile }) => profile === HERE) ||
    (earlier.length > 0 && !earlier.some((known) => isSameName(first(known), first(name))))
  );
}

function Entrance(props: {
  code: string;
  /** From a pupil's link of an earlier release. */
  carried?: string;
  failure: Failure | null;
  onEnter: (profile: string) => void;
}): JSX.Element {
  const { code, carried, failure, onEnter } = props;
  const text = pupilText();
  const [typed, setName] = useState<string>();
  const { run, problem } = useRequest();
  const [namesake, setNamesake] = useState<{ name: string; profile: string } | null>(null);
  const loaded = useLoaded("", () => lookUp(code, carried));
  const { answer = null, places: known = [] } = loaded.value ?? {};
  const info = answer && !isRefusal(answer) ? answer : null;
  const own = known.find(({ profile }) => profile === HERE);
  // On a device of their own, the person may be a parent.
  const name = typed ?? (isShared() && !own ? settings.value.name : "");
  const goOnAs = async (place: Place): Promise<void> => {
    const claimed = await run(() => claim(place, isSomeoneElse(place.name, known)));
    if (claimed) onEnter(claimed.profile);
  };
  const { query } = useLocation();
  useEffect(() => {
    // They have come from their own page or card. A countdown still waits for their tap.
    const isExpected = "join" in query && info?.needsCard && !info.countdownMs && !failure;
    const expected = isExpected ? own : known.find(({ token }) => token === carried);
    if (expected) void goOnAs(expected);
  }, [loaded.state]);
  const barred =
    answer && isRefusal(answer) ? answer : info?.closed ? refuse("homework-closed") : null;
  const title = info?.title || teacherText().title;
  // Before the page is drawn, since a pupil who reads that it is over may leave at once.
  useLayoutEffect(() => {
    if (barred?.refused === "no-such-homework") noteHomework(code);
    else if (info?.closed && info.you && !info.needsCard)
      noteHomework(code, { title, isOpen: false, name: info.you });
  }, [barred?.refused]);
  if (
    (!info && !barred) ||
    (barred && ((known.length === 0 && !info?.needsCard) || barred.refused === "no-such-homework"))
  ) {
    return (
      <Page title={title} class="narrow">
        <Unavailable title={text.unavailable} failure={barred} />
      </Page>
    );
  }
  const join = async (): Promise<void> => {
    const begun = known.find((place) => isSameName(place.name, name));
    if (begun) return goOnAs(begun);
    const joined = await run(() =>
      actAs(name, isSomeoneElse(name, known), ({ homework }) => homework.join(code, { name })),
    );
    if (!joined) return;
    const { profile, result } = joined;
    if (isNamed(result.name, name)) onEnter(profile);
    else setNamesake({ name: isolate(result.name), profile });
  };
  const goOnButton = (place: Place): JSX.Element => (
    <Button
      label={lobbyText().goOnAs(isolate(place.name))}
      look={place === own ? "primary" : ""}
      key={place.token}
      onClick={() => goOnAs(place)}
    />
  );
  if (namesake)
    return (
      <Page title={title} class="narrow">
        <Notice
          title={(/\d/.test(namesake.name) ? lobbyText().namesake : text.otherName)(namesake.name)}
          advice={text.tellTeacher}
        >
          <Button
            label={lobbyText().goOnAs(namesake.name)}
            look="primary"
            onClick={() => onEnter(namesake.profile)}
          />
        </Notice>
      </Page>
    );
  return (
    <Page title={teacherText().title} class="narrow">
      <section class="card stack">
        <h2 dir="auto">{title}</h2>
        {info && (
          <p class="muted">{`${boardText().words(info.words)} · ${text.due(formatDate(info.due.date, "full"))}`}</p>
        )}
        {info?.countdownMs && <p>{text.timed(Math.ceil(info.countdownMs / 60_000))}</p>}
        {info?.isTeacher && <Link label={reportText().title} href={`/h/${code}/report`} />}
        {own && goOnButton(own)}
        <Problem failure={barred ?? failure} />
        {problem}
        {own && !barred && <p class="muted">{lobbyText().someoneElse}</p>}
        {info?.needsCard && (
          <>
            {!own && <p>{text.scanCard}</p>}
            <CardBox returnTo={`/h/${code}`} />
          </>
        )}
        {info && !barred && !info.needsCard && (
          <Form onSubmit={join}>
            <TextField label={lobbyText().name} value={name} onChange={setName} />
            <button type="submit" class={own ? "button" : "button primary large"}>
              {lobbyText().start}
            </button>
            <small class="muted">
              {text.teacherSees} <a href="/privacy">{privacyText().title}</a>
            </small>
          </Form>
        )}
        {known.filter((place) => place !== own).map(goOnButton)}
      </section>
    </Page>
  );
}
