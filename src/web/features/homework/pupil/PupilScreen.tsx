import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { isRefusal, refuse } from "../../../../core/base/refusal.ts";
import { parseCode } from "../../../../core/room/code.ts";
import { isNamed } from "../../../../core/room/names.ts";
import type { Failure } from "../../../../protocol/failure.ts";
import { randomId } from "../../../data/id.ts";
import { keepPupil, noteHomework, pupilsOf } from "../../../data/pupils.ts";
import { formatDate, isolate } from "../../../locales/format.ts";
import { privacyText, pupilText, teacherText } from "../../../locales/homework.ts";
import { boardText } from "../../../locales/play.ts";
import { lobbyText } from "../../../locales/room.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, Select, TextField } from "../../../ui/fields.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { api } from "../../../ui/remote/api.ts";
import { Problem } from "../../../ui/remote/Problem.tsx";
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
  const carried = (): string | undefined => /^#pupil=([0-9a-f]{32})$/.exec(location.hash)?.[1];
  const remember = (token: string | null): string | null => {
    history.replaceState({ pupil: token }, "", `/h/${code}`);
    return token;
  };
  const [token, setToken] = useState(() => remember(carried() ?? history.state?.pupil ?? null));
  const [failure, setFailure] = useState<Failure | null>(null);
  useListener(["hashchange"], () => carried() && setToken(remember(carried() ?? null)));
  if (!token)
    return (
      <Entrance code={code} failure={failure} onEnter={(entered) => setToken(remember(entered))} />
    );
  const leave = (reason: Failure | null): void => {
    if (reason) keepPupil(code, token);
    setFailure(reason);
    setToken(remember(null));
  };
  return <PupilPlay key={token} code={code} token={token} onLeave={leave} />;
}

function Entrance(props: {
  code: string;
  failure: Failure | null;
  onEnter: (token: string) => void;
}): JSX.Element {
  const { code, onEnter } = props;
  const text = pupilText();
  const [name, setName] = useState("");
  // One token for all tries, so that a join whose answer was lost is not made twice.
  const [token] = useState(randomId);
  const [failure, setFailure] = useState(props.failure);
  const [namesake, setNamesake] = useState<string | null>(null);
  const loaded = useLoaded("", () => api().homework.invitation(code));
  const answer = loaded.state === "ready" ? loaded.value : null;
  const info = answer && !isRefusal(answer) ? answer : null;
  const known = pupilsOf(code);
  const barred =
    answer && isRefusal(answer) ? answer : info?.closed ? refuse("homework-closed") : null;
  const title = info?.title || teacherText().title;
  // Before the page is drawn, since a pupil who reads that it is over may leave at once.
  useLayoutEffect(() => {
    if (barred?.refused === "no-such-homework") noteHomework(code);
    else if (info?.closed && known.length > 0) noteHomework(code, { title, isOpen: false });
  }, [barred?.refused]);
  if (
    (!info && !barred) ||
    (barred && (known.length === 0 || barred.refused === "no-such-homework"))
  ) {
    return (
      <Page title={title} class="narrow">
        <Unavailable title={text.unavailable} failure={barred} />
      </Page>
    );
  }
  const join = async (): Promise<void> => {
    const view = await api(token).homework.join(code, { name });
    if (isRefusal(view)) return setFailure(view);
    keepPupil(code, token, view.name);
    if (isNamed(view.name, name)) onEnter(token);
    else setNamesake(isolate(view.name));
  };
  if (namesake)
    return (
      <Page title={title} class="narrow">
        <Notice title={lobbyText().namesake(namesake)} advice={text.tellTeacher}>
          <Button
            label={lobbyText().goOnAs(namesake)}
            look="primary"
            onClick={() => onEnter(token)}
          />
        </Notice>
      </Page>
    );
  return (
    <Page title={teacherText().title} class="narrow">
      <Form class="card" onSubmit={join}>
        <h2 dir="auto">{title}</h2>
        {info && (
          <p class="muted">{`${boardText().words(info.words)} · ${text.due(formatDate(info.due.date, "full"))}`}</p>
        )}
        {info?.countdownMs && <p>{text.timed(Math.ceil(info.countdownMs / 60_000))}</p>}
        {known.map((pupil) => (
          <Button
            label={lobbyText().goOnAs(isolate(pupil.name))}
            look="primary"
            key={pupil.token}
            onClick={() => onEnter(pupil.token)}
          />
        ))}
        <Problem failure={barred ?? failure} />
        {info && !barred && (
          <>
            {known.length > 0 && <p class="muted">{lobbyText().someoneElse}</p>}
            {info.names.length > 0 && (
              <Select
                label={text.pick}
                value={info.names.includes(name) ? name : ""}
                options={["", ...info.names].map((each) => [each, each || "…"])}
                onChange={setName}
              />
            )}
            <TextField label={lobbyText().name} value={name} onChange={setName} />
            <button type="submit" class={known.length > 0 ? "button" : "button primary large"}>
              {lobbyText().start}
            </button>
            <small class="muted">
              {text.teacherSees} <a href="/privacy">{privacyText().title}</a>
            </small>
          </>
        )}
      </Form>
    </Page>
  );
}
