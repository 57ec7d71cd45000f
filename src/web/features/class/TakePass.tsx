import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { PassPreview } from "../../../protocol/answers.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { HERE } from "../../data/local.ts";
import { nameIfUnnamed, type PersonHere } from "../../data/person/device.ts";
import { handOver } from "../../data/person/keeping.ts";
import { settings } from "../../data/settings.ts";
import { passText } from "../../locales/class.ts";
import { isolate } from "../../locales/format.ts";
import { commonText } from "../../locales/play.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { HomeLink, Pending } from "../../ui/Notice.tsx";
import { api } from "../../ui/remote/api.ts";
import { CardBox } from "../../ui/remote/CardBox.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { giveCard, ownerOfCard } from "./card-owner.ts";

interface PassProps {
  code: string;
  returnTo?: string;
}

export function TakePass({ code, returnTo }: PassProps): JSX.Element {
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(String(tries), () => api().classes.previewPass({ code }));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  const pass = loaded.value;
  if (isRefusal(pass))
    return (
      <section class="card stack">
        <h2>{passText().cannot}</h2>
        <Problem failure={pass} />
        {isPassing(pass) && (
          <Button label={commonText().retry} look="primary" onClick={() => setTries(tries + 1)} />
        )}
        <CardBox returnTo={returnTo} />
        <HomeLink />
      </section>
    );
  return pass.pupil === null ? (
    <Invited code={code} pass={pass} />
  ) : (
    <Card code={code} returnTo={returnTo} name={pass.pupil} />
  );
}

function Card({ code, returnTo, name }: PassProps & { name: string }): JSX.Element {
  const text = passText();
  const { route } = useLocation();
  const { run, problem } = useRequest();
  const [hasFailed, setFailed] = useState(false);
  const loaded = useLoaded("", () => ownerOfCard(code, name));
  const owner = loaded.value;
  const take = async (person?: PersonHere): Promise<void> => {
    const given = await run(() => giveCard(code, name, person));
    const to = returnTo ? `${returnTo}?${new URLSearchParams({ join: name })}` : "/";
    if (!given) setFailed(true);
    else if (given.profile === HERE) route(to, true);
    else await handOver(given.profile, to);
  };
  useEffect(() => void (owner && !owner.question && take(owner.person)), [owner]);
  return (
    <section class="card stack">
      <h2>{text.hello(isolate(name))}</h2>
      {owner?.question === "teacher" && (
        <>
          <p>{text.teachersDevice}</p>
          <HomeLink />
          <Button label={lobbyText().goOnAs(isolate(name))} onClick={() => take()} />
        </>
      )}
      {owner?.question === "namesake" && (
        <>
          <p>{text.namesake(isolate(owner.person?.name ?? ""))}</p>
          <Button label={text.same} look="primary" onClick={() => take(owner.person)} />
          <Button label={text.other} onClick={() => take()} />
        </>
      )}
      {problem}
      {hasFailed && owner && !owner.question && (
        <Button label={commonText().retry} look="primary" onClick={() => take(owner.person)} />
      )}
    </section>
  );
}

function Invited({ code, pass }: { code: string; pass: PassPreview }): JSX.Element {
  const text = passText();
  const { route } = useLocation();
  const [name, setName] = useState(settings.peek().name);
  const { run, problem } = useRequest();
  const accept = async (): Promise<void> => {
    const joined = await run(() => api().classes.usePass({ code, name }));
    if (!joined) return;
    nameIfUnnamed(name);
    route(`/c/${joined.code}`, true);
  };
  return (
    <Form class="card" onSubmit={accept}>
      <h2>{text.invited(isolate(pass.className))}</h2>
      <p>{pass.asker === "holder" ? text.teachesAlready : text.invitedNote}</p>
      <TextField label={text.ownName} value={name} onChange={setName} />
      {problem}
      <Button label={text.accept} look="primary large" type="submit" />
    </Form>
  );
}
