import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../../core/base/dates.ts";
import { isRefusal } from "../../../core/base/refusal.ts";
import { PAIRING_MS } from "../../../core/person/person.ts";
import type { DeviceView } from "../../../core/person/view.ts";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { local } from "../../data/local.ts";
import { person, syncNow, tell } from "../../data/person/keeping.ts";
import { changeSettings, settings } from "../../data/settings.ts";
import { formatDate, formatMoment } from "../../locales/dates.ts";
import { meText } from "../../locales/me.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { QrCode } from "../../ui/QrCode.tsx";
import { api } from "../../ui/remote/api.ts";
import { LocalOnlyWarning } from "../../ui/remote/Invitation.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { useAfter, useInterval } from "../../ui/timers.ts";
import { useFresh } from "../../ui/use-fresh.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { describePerson } from "./actions.ts";
import { SecretCode } from "./SecretCode.tsx";

const LOOK_MS = 2000;

export function DeviceName({ device }: { device: DeviceView }): JSX.Element {
  const text = meText().devices;
  const added = formatMoment(device.addedAt);
  return (
    <span>
      <b>{device.label || text.unknown}</b>
      <small class="muted">
        {device.isThis ? text.thisOne : text.seen(formatDate(localDate(device.seenAt), "long"))}
      </small>
      {!device.isThis && <small class="muted">{text.since(added)}</small>}
    </span>
  );
}

function Pairing({ onAgain, onDone }: { onAgain: () => void; onDone: () => void }): JSX.Element {
  const text = meText().devices;
  const { origin, localOnly } = useSite();
  // The other device shows the name before it merges anything.
  const [asksName] = useState(!settings.peek().name.trim());
  const made = useLoaded("", async () => {
    const before = await describePerson();
    // The new device is to find all that this one has.
    await syncNow();
    const answer = isRefusal(before) ? before : await api().me.makeCode({ kind: "pairing" });
    return isRefusal(answer)
      ? answer
      : { ...answer, known: person.peek()?.devices.map(({ id }) => id) };
  });
  const pairing = made.state === "ready" && !isRefusal(made.value) ? made.value : null;
  const added = pairing && person.value?.devices.find(({ id }) => !pairing.known?.includes(id));
  const isOld = useAfter(PAIRING_MS);
  useInterval(pairing && !added && !isOld ? LOOK_MS : null, () => describePerson());

  if (made.state !== "ready") return <Pending state={made.state} />;
  if (added)
    return (
      <>
        <p role="status">{text.added(added.label || text.unknown)}</p>
        <Button label={text.done} look="primary" onClick={onDone} />
      </>
    );
  if (!pairing || isOld)
    return (
      <>
        {isRefusal(made.value) ? (
          <Problem failure={made.value} />
        ) : (
          <p role="status">{text.runOut}</p>
        )}
        <Button label={text.newCode} look="primary" onClick={onAgain} />
      </>
    );
  return (
    <div class="stack pairing">
      {asksName && (
        <TextField
          label={lobbyText().name}
          value={settings.value.name}
          maxLength={MAX_NAME_LENGTH}
          onChange={(name) => changeSettings({ name })}
        />
      )}
      <p>{text.how(origin)}</p>
      <SecretCode code={pairing.code} testId="pairing-code" />
      <QrCode link={`${origin}/me#code=${pairing.code}`} />
      <p class="muted">{text.codeNote}</p>
      {localOnly && <LocalOnlyWarning />}
    </div>
  );
}

function SignOut({ device }: { device: DeviceView }): JSX.Element {
  const text = meText();
  const { run, problem } = useRequest();
  return (
    <ConfirmButton
      label={text.devices.signOut}
      note={[
        text.devices.signOutNote(device.label || text.devices.unknown),
        !person.value?.keepsData && text.devices.onlyCopy,
        device.endsRecovery && text.devices.endsRecovery,
      ]
        .filter(Boolean)
        .join(" ")}
      confirm={text.people.signOutNow}
      problem={problem}
      onConfirm={() => run(async () => (await tell({ type: "sign-out", device: device.id })) ?? {})}
    />
  );
}

export function Devices(): JSX.Element {
  const text = meText().devices;
  const [codes, setCodes] = useState(0);
  useFresh(async () => local("sync").get() && describePerson());
  const devices =
    person.value?.devices.toSorted((a, b) => Number(b.isThis) - Number(a.isThis)) ?? [];
  return (
    <section class="card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      {devices.length < 2 && <p>{text.intro}</p>}
      <ul class="me-list">
        {devices.map((device) => (
          <li key={device.id}>
            <DeviceName device={device} />
            {!device.isThis && <SignOut device={device} />}
          </li>
        ))}
      </ul>
      <DialogButton class="button primary" label={text.add}>
        {(close) => (
          <Pairing
            key={codes}
            onAgain={() => setCodes(codes + 1)}
            onDone={() => {
              close();
              void syncNow();
            }}
          />
        )}
      </DialogButton>
      <p class="muted">{text.haveCode}</p>
    </section>
  );
}
