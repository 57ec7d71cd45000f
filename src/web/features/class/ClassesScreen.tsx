import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import { settings } from "../../data/settings.ts";
import { classText } from "../../locales/class.ts";
import { homeText } from "../../locales/home.ts";
import { privacyText } from "../../locales/homework.ts";
import { Button } from "../../ui/Button.tsx";
import { byName } from "../../ui/by-name.ts";
import { Form, TextField } from "../../ui/fields.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { CardBox } from "../../ui/remote/CardBox.tsx";
import { ClassCard } from "../../ui/remote/ClassCard.tsx";
import { followPass, givenPass } from "../../ui/remote/given-code.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { useListener } from "../../ui/use-listener.ts";
import { useNameList } from "./NameList.tsx";
import { PupilHome } from "./PupilHome.tsx";
import { TakePass } from "./TakePass.tsx";

/** A QR code brings its code behind the #, from where it is taken out at once. */
function takeCarriedPass(): void {
  if (!location.hash.startsWith("#code=")) return;
  if (!followPass(location.hash)) givenPass.value = { code: "-" };
  history.replaceState(null, "", "/c");
}

/** A teacher's classes and a new one. A card or an invitation is taken here too. */
export function ClassesScreen(): JSX.Element {
  useLayoutEffect(takeCarriedPass, []);
  useListener(["hashchange"], takeCarriedPass);
  useEffect(
    () => () => {
      givenPass.value = null;
    },
    [],
  );
  const pass = givenPass.value;
  return (
    <Page title={homeText().classes} class="narrow">
      {pass ? <TakePass key={pass.code} {...pass} /> : <Classes />}
    </Page>
  );
}

function Classes(): JSX.Element {
  const text = classText();
  const { query } = useLocation();
  const [loaded] = useFresh(() => api().classes.list());
  const list = loaded.value;
  if (loaded.state === "failed") return <Pending state="failed" />;
  if (list && isRefusal(list) && list.refused === "no-server")
    return <Unavailable title={text.unavailable} failure={list} />;
  const taught = byName(list && !isRefusal(list) ? list.taught : []);
  return (
    <div class="stack">
      {query.set && (
        <p class="card" role="status">
          {text.setFor(Number(query.set) || 0)}
        </p>
      )}
      <PupilHome />
      <Problem failure={list && isRefusal(list) ? list : null} />
      {taught
        .toSorted((one, other) => Number(one.closed) - Number(other.closed))
        .map((each) => (
          <ClassCard key={each.code} {...each} />
        ))}
      <NewClass isFirst={taught.length === 0} />
      {taught.length === 0 && (
        <section class="card stack">
          <h2>{text.haveCard}</h2>
          <CardBox />
        </section>
      )}
    </div>
  );
}

function NewClass({ isFirst }: { isFirst: boolean }): JSX.Element {
  const text = classText();
  const { route } = useLocation();
  const [name, setName] = useState("");
  const { names, field } = useNameList();
  const { run, problem } = useRequest();
  const create = async (): Promise<void> => {
    const wanted = { name, pupils: names, teacher: settings.peek().name };
    const made = await run<{ code: string }>(async () =>
      name.trim() ? api().classes.create(wanted) : refuse("class-unnamed"),
    );
    if (made) route(`/c/${made.code}`);
  };
  return (
    <Form class="card" onSubmit={create}>
      <h2>{text.newClass}</h2>
      {isFirst && <p>{text.intro}</p>}
      <TextField label={text.name} value={name} onChange={setName} />
      {field}
      {problem}
      <Button label={text.create} look="primary large" type="submit" />
      <small class="muted">
        {text.onlyNames} <a href="/privacy">{privacyText().title}</a>
      </small>
    </Form>
  );
}
