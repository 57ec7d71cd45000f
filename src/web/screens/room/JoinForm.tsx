import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../core/engine/refusal.ts";
import type { Identity } from "../../../protocol/api.ts";
import { type Failure, fetchRoomInfo } from "../../../protocol/api.ts";
import { CodeTiles } from "../../kit/room/CodeTiles.tsx";
import { RoomClosed } from "../../kit/room/RoomClosed.tsx";
import { Problem } from "../../kit/room/use-commands.tsx";
import { isolate } from "../../locales/format.ts";
import { lobbyText } from "../../locales/room.ts";
import { randomId } from "../../storage/id.ts";
import { peopleOf } from "../../storage/seats.ts";
import { settings } from "../../storage/settings.ts";
import { Form, TextField } from "../../ui/fields.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import "./entrance.css";

interface JoinFormProps {
  code: string;
  failure: Failure | null;
  onJoin: (person: Identity) => void;
}

export function JoinForm({ code, failure, onJoin }: JoinFormProps): JSX.Element {
  const text = lobbyText();
  const people = peopleOf(code);
  const [name, setName] = useState(() => {
    const { name } = settings.peek();
    return people.some((person) => person.name === name) ? "" : name;
  });
  const loaded = useLoaded(code, () => fetchRoomInfo(location.origin, code));
  const info = loaded.state === "ready" ? loaded.value : null;
  if (
    info &&
    isRefusal(info) &&
    (info.refused === "no-such-room" || info.refused === "no-server")
  ) {
    return <RoomClosed reason={info.refused} />;
  }
  const nicknames = info && !isRefusal(info) && info.nicknames;
  return (
    <Form class="card entrance invitation" onSubmit={() => onJoin({ token: randomId(), name })}>
      <h2>{text.invited}</h2>
      <CodeTiles code={code} />
      {people.map((person) => (
        <button key={person.token} type="button" class="button" onClick={() => onJoin(person)}>
          {text.goOnAs(isolate(person.name))}
        </button>
      ))}
      {people.length > 0 && <p class="muted">{text.someoneElse}</p>}
      <TextField label={text.name} value={name} onChange={setName} />
      {nicknames && <p class="muted">{text.nicknameNote}</p>}
      <Problem failure={failure} />
      <button type="submit" class="button primary large">
        {text.join}
      </button>
    </Form>
  );
}
