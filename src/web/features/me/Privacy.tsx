import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { local } from "../../data/local.ts";
import { lastRound, person } from "../../data/person/keeping.ts";
import { meText } from "../../locales/me.ts";
import { noticesText } from "../../locales/notices.ts";
import { commonText } from "../../locales/play.ts";
import { Button, Link } from "../../ui/Button.tsx";
import { Dialog, DialogButton } from "../../ui/Dialog.tsx";
import { Switch } from "../../ui/fields.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { api } from "../../ui/remote/api.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { shortList } from "../../ui/short-list.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { keepData, leave } from "./actions.ts";

/** A sentence for each kind of thing that others depend on. */
async function listConsequences(): Promise<{ lines: string[] } | Failure> {
  const text = meText().privacy;
  if (!local("token").get()) return { lines: [] };
  const [set, own, joined] = await Promise.all([
    api().homework.list(),
    api().classes.list(),
    api().leagues.list(),
  ]);
  if (isRefusal(set)) return set;
  if (isRefusal(own)) return own;
  if (isRefusal(joined)) return joined;
  const [{ leagues }, classes] = [
    joined,
    own.taught.map((each) => ({ ...each, title: each.name })),
  ];
  const kinds = [
    [text.homeworkGoes, set.homework.filter((each) => !each.class)],
    [text.classesGo, classes.filter(({ teachers }) => teachers === 1)],
    [text.classesStay, classes.filter(({ teachers }) => teachers > 1)],
    [text.leaguesGo, leagues.filter(({ members }) => members === 1)],
    [text.leaguesPass, leagues.filter(({ isFounder, members }) => isFounder && members > 1)],
    [text.leaguesLeft, leagues.filter(({ isFounder }) => !isFounder)],
  ] as const;
  const lines = kinds.flatMap(([say, all]) =>
    all.length > 0 ? say(shortList(all.map(({ title }) => title))) : [],
  );
  return {
    lines: [...lines, text.whatStays, ...(person.peek()?.hasOldKeys ? [text.sharedStays] : [])],
  };
}

function Deleting({ onCancel }: { onCancel: () => void }): JSX.Element {
  const text = meText().privacy;
  const { run, problem } = useRequest();
  const loaded = useLoaded("", listConsequences);
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  if (isRefusal(loaded.value)) return <Problem failure={loaded.value} />;
  return (
    <>
      {[text.deleteNote, ...loaded.value.lines].map((line) => (
        <p key={line}>{line}</p>
      ))}
      {problem}
      <div class="actions">
        <Button label={commonText().cancel} onClick={onCancel} />
        <Button label={text.deleteNow} look="primary" onClick={() => run(() => leave("delete"))} />
      </div>
    </>
  );
}

function DeviceOnly(): JSX.Element {
  const [text, label] = [meText().privacy, noticesText().deviceOnly];
  const { run, problem } = useRequest();
  const [isAsking, setAsking] = useState(false);
  const { keeping } = lastRound.value ?? { keeping: local("keeping").get() };
  const choose = async (keepsData: boolean): Promise<void> => {
    if (await run(() => keepData(keepsData))) setAsking(false);
  };
  return (
    <>
      <Switch
        label={label}
        note={text.deviceOnlyNote}
        value={isAsking || keeping === "device" || keeping === "leaving"}
        onChange={(isOn) => (isOn && local("sync").get() ? setAsking(true) : choose(!isOn))}
      />
      {isAsking ? (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{text.deviceOnlyWarning}</p>
          {problem}
          <div class="actions">
            <Button label={commonText().cancel} onClick={() => setAsking(false)} />
            <Button label={text.deviceOnlyNow} look="primary" onClick={() => choose(false)} />
          </div>
        </Dialog>
      ) : (
        problem
      )}
    </>
  );
}

export function Privacy({ hasServer }: { hasServer: boolean }): JSX.Element {
  const text = meText().privacy;
  return (
    <section class="card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      {hasServer && <DeviceOnly />}
      <DialogButton label={text.delete}>{(close) => <Deleting onCancel={close} />}</DialogButton>
      <Link label={text.page} look="link" href="/privacy" />
    </section>
  );
}
