import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { PersonView } from "../../../core/person/view.ts";
import { apiAt } from "../../../protocol/client.ts";
import type { Answer, Failure } from "../../../protocol/failure.ts";
import { HERE } from "../../data/local.ts";
import { peopleHere } from "../../data/person/device.ts";
import { handOver, hasSomethingToKeep, person } from "../../data/person/keeping.ts";
import { isSameName } from "../../data/person/places.ts";
import { settings } from "../../data/settings.ts";
import { isolate } from "../../locales/format.ts";
import { homeText } from "../../locales/home.ts";
import { meText } from "../../locales/me.ts";
import { commonText } from "../../locales/play.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { InlineForm } from "../../ui/fields.tsx";
import { HomeLink, Notice, Pending } from "../../ui/Notice.tsx";
import { api } from "../../ui/remote/api.ts";
import { followCode, givenCode } from "../../ui/remote/given-code.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { addBeside, mergeInto } from "./actions.ts";
import { DeviceName } from "./Devices.tsx";
import { inGroups } from "./SecretCode.tsx";

interface Offer {
  readonly owner: PersonView;
  /** The owner's profile, if they are on this device already. */
  readonly profile?: string;
  /** This page's person has something that could be merged. */
  readonly hasOwn: boolean;
}

const isHere = (view: object): boolean =>
  !isRefusal(view) && (view as PersonView).devices.some(({ isThis }) => isThis);

async function lookUp(code: string): Answer<Offer> {
  const owner = await api().me.preview({ code });
  if (isRefusal(owner)) return owner;
  const [own, ...others] = peopleHere();
  const hasOwn = own?.token !== undefined || (await hasSomethingToKeep());
  for (const { profile, token } of others)
    if (token && isHere(await apiAt(location.origin, token).me.preview({ code })))
      return { owner, profile, hasOwn };
  return { owner, profile: isHere(owner) ? HERE : undefined, hasOwn };
}

function Refused({
  code,
  failure,
  onAgain,
}: {
  code: string;
  failure: Failure;
  onAgain: () => void;
}): JSX.Element {
  const text = homeText();
  const { route } = useLocation();
  const [typed, setTyped] = useState(inGroups(code));
  const again = (): void => {
    const to = followCode(typed);
    givenCode.value ??= to ? null : typed;
    if (to) route(to);
    onAgain();
  };
  return (
    <section class="card stack">
      <h2>{meText().joining.cannot}</h2>
      <Problem failure={failure} />
      <InlineForm
        label={text.code}
        value={typed}
        onChange={setTyped}
        action={text.go}
        disabled={!typed}
        onSubmit={again}
      />
      <HomeLink />
    </section>
  );
}

/** Shows whose code it is before anything is merged. */
export function Joining({
  code,
  onClose,
}: {
  code: string;
  onClose: (joined?: boolean) => void;
}): JSX.Element {
  const text = meText().joining;
  const { run, problem } = useRequest();
  const [isWorking, setWorking] = useState(false);
  // Joining changes who is here, and must not make the buttons change places.
  const [seemedOther, keepOrder] = useState<boolean>();
  const [tries, setTries] = useState(0);
  const loaded = useLoaded(String(tries), () => lookUp(code));
  if (loaded.state !== "ready") return <Pending state={loaded.state} />;
  if (isRefusal(loaded.value))
    return <Refused code={code} failure={loaded.value} onAgain={() => setTries(tries + 1)} />;
  const { owner, profile, hasOwn } = loaded.value;
  const name = isolate(owner.name || text.unnamed);
  if (profile !== undefined)
    return (
      <Notice title={text.title(name)} advice={text.alreadyHere}>
        <Button
          label={lobbyText().goOnAs(name)}
          look="primary"
          onClick={() => handOver(profile, "/")}
        />
      </Notice>
    );

  const act = async (work: () => Answer<object>): Promise<void> => {
    keepOrder(seemsOther);
    setWorking(true);
    const isDone = await run(work);
    setWorking(false);
    if (isDone) onClose(true);
  };
  const ownName = settings.value.name.trim();
  // Merging cannot be undone, so for what may be someone else's it is not what the eye falls on.
  const seemsOther =
    seemedOther ??
    (ownName ? !isSameName(ownName, owner.name) : (person.value?.devices.length ?? 0) > 1);
  const choices = [
    {
      label: hasOwn ? text.merge : text.join,
      note: hasOwn && text.mergeNote(name),
      work: () => mergeInto(code),
    },
    {
      label: hasOwn ? text.apart : text.shared,
      note: hasOwn ? text.apartNote(name) : text.sharedNote,
      work: () => addBeside(code, owner.name),
    },
  ];
  return (
    <section class="card stack">
      <h2>{text.title(name)}</h2>
      <p>{owner.keepsData ? text.intro : text.keepsNoData}</p>
      <ul class="me-list">
        {owner.devices.map((device) => (
          <li key={device.id}>
            <DeviceName device={device} />
          </li>
        ))}
      </ul>
      {hasOwn && <p>{ownName ? text.usedBy(isolate(ownName)) : text.hasData}</p>}
      {(seemsOther ? choices.toReversed() : choices).map(({ label, note, work }, at) => (
        <div key={label} class="stack me-choice">
          <Button
            label={label}
            look={at === 0 ? "primary large" : ""}
            disabled={isWorking}
            onClick={() => act(work)}
          />
          {note && <small class="muted">{note}</small>}
        </div>
      ))}
      <p role="status">{isWorking && text.working}</p>
      {problem}
      <Button label={commonText().cancel} look="link" onClick={() => onClose()} />
    </section>
  );
}
