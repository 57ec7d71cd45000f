import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH } from "../../../core/room/names.ts";
import { cleanText } from "../../../core/words/clean.ts";
import { lacksRoom } from "../../../protocol/failure.ts";
import { addPerson, hasRoomForPerson, peopleHere } from "../../data/person/device.ts";
import { handOver, lastRound, person } from "../../data/person/keeping.ts";
import { isSameName } from "../../data/person/places.ts";
import { settings } from "../../data/settings.ts";
import { isolate } from "../../locales/format.ts";
import { meText } from "../../locales/me.ts";
import { noticesText } from "../../locales/notices.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { DialogButton } from "../../ui/Dialog.tsx";
import { Alert, InlineForm } from "../../ui/fields.tsx";
import { useRequest } from "../../ui/remote/requests.tsx";
import { leave } from "./actions.ts";

function AddSomeone(): JSX.Element {
  const text = meText().people;
  const [typed, setTyped] = useState("");
  const name = cleanText(typed);
  const isTaken = name !== "" && peopleHere().some((other) => isSameName(other.name, name));
  return (
    <>
      <p>{text.addNote}</p>
      <InlineForm
        label={text.theirName}
        value={typed}
        maxLength={MAX_NAME_LENGTH}
        onChange={setTyped}
        action={text.addNow}
        disabled={!name || isTaken}
        onSubmit={() => handOver(addPerson({ name }, true), "/")}
      />
      {isTaken && <Alert text={text.nameTaken} />}
    </>
  );
}

/** What signing out would cost, which is mostly nothing. */
function noteOnLeaving(): string {
  const text = meText().people;
  const { failure, keeping = "server" } = lastRound.value ?? {};
  const view = person.value;
  if (!view || keeping !== "server" || lacksRoom(failure)) return text.signOutLoses;
  return view.hasRecovery || view.devices.length > 1 ? text.signOutNote : text.signOutLast;
}

export function People(): JSX.Element {
  const text = meText().people;
  const { run, problem } = useRequest();
  const [own, ...others] = peopleHere();
  const isSomeone = person.value || own?.token || settings.value.name;
  return (
    <section class="card stack" aria-label={text.title}>
      <h2>{text.title}</h2>
      {others.length === 0 && <p>{text.intro}</p>}
      {others
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map(({ profile, name }) => (
          <Button
            key={profile}
            label={lobbyText().goOnAs(isolate(name || noticesText().guest))}
            onClick={() => handOver(profile, "/")}
          />
        ))}
      <div class="actions">
        {hasRoomForPerson() && (
          <DialogButton label={text.add}>
            <AddSomeone />
          </DialogButton>
        )}
        {isSomeone && (
          <ConfirmButton
            label={text.signOut}
            note={noteOnLeaving()}
            confirm={text.signOutNow}
            problem={problem}
            onConfirm={() => run(() => leave("sign-out"))}
          />
        )}
      </div>
    </section>
  );
}
