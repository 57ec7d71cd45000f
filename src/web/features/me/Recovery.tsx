import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { local } from "../../data/local.ts";
import { person, syncNow } from "../../data/person/keeping.ts";
import { settings } from "../../data/settings.ts";
import { meText } from "../../locales/me.ts";
import { operatorText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { download } from "../../ui/download.ts";
import { api } from "../../ui/remote/api.ts";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useServer } from "../../ui/remote/use-server.ts";
import { useSite } from "../../ui/remote/use-site.ts";
import { describePerson } from "./actions.ts";
import { inGroups, SecretCode } from "./SecretCode.tsx";

/** The code that has just been made. The server cannot show it again. */
const shown = signal<string | null>(null);

async function onClose(): Promise<void> {
  shown.value = null;
  await describePerson();
  await syncNow();
}

function Sheet({ code }: { code: string }): JSX.Element {
  const text = meText().recovery;
  const [title, how] = [text.sheetTitle(settings.value.name.trim()), text.how(useSite().origin)];
  const lines = [title, inGroups(code), how, text.secret];
  const save = (): void =>
    download("doedle-recovery-code.txt", `${lines.join("\n\n")}\n`, "text/plain");
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="recovery-sheet stack">
        <h3>{title}</h3>
        <SecretCode code={code} testId="recovery-code" />
        <p>{how}</p>
        <p>{text.secret}</p>
      </div>
      <p class="muted">{text.shownOnce}</p>
      <div class="actions">
        <Button label={text.print} onClick={() => print()} />
        <Button label={text.save} onClick={save} />
        <Button label={meText().devices.done} look="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** Makes a code and shows it. If there is one already, it asks first. */
function RecoveryButton(): JSX.Element {
  const text = meText().recovery;
  const { run, problem } = useRequest();
  const make = async (): Promise<void> => {
    // Another tab or device may have made one, which is not to be replaced without a question.
    const had = person.peek()?.hasRecovery;
    const view = await run(describePerson);
    if (!view || (view.hasRecovery && !had)) return;
    shown.value = (await run(() => api().me.makeCode({ kind: "recovery" })))?.code ?? null;
  };
  if (shown.value) return <Sheet code={shown.value} />;
  return person.value?.hasRecovery ? (
    <ConfirmButton
      label={text.replace}
      note={text.replaceNote}
      confirm={text.replaceNow}
      problem={problem}
      onConfirm={make}
    />
  ) : (
    <>
      {problem}
      <Button label={text.make} onClick={make} />
    </>
  );
}

export function Recovery(): JSX.Element {
  const contact = useServer().info?.contact;
  const text = meText().recovery;
  return (
    <section class="card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p>{person.value?.hasRecovery ? text.has : text.intro}</p>
      <RecoveryButton />
      <p class="muted">
        {operatorText().givesBack} {contact && operatorText().reach(contact)}
      </p>
    </section>
  );
}

/** For a page with something that others depend on. It shows until a code is made or put off. */
export function RecoveryOffer(): JSX.Element | null {
  const text = meText().recovery;
  const [isPutOff, setPutOff] = useState(local("recovery-later").get());
  if (isPutOff || (person.value?.hasRecovery !== false && !shown.value)) return null;
  const putOff = (): void => {
    local("recovery-later").put(true);
    setPutOff(true);
  };
  return (
    <section class="card stack recovery-offer" aria-label={text.title}>
      <h2>{text.title}</h2>
      <p>{text.offer}</p>
      <RecoveryButton />
      <Button label={text.later} look="link" onClick={putOff} />
    </section>
  );
}
