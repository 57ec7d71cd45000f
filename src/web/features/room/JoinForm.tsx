import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Identity } from "../../../protocol/connection-types.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { randomId } from "../../data/id.ts";
import { peopleOf } from "../../data/seats.ts";
import { settings } from "../../data/settings.ts";
import { isolate } from "../../locales/format.ts";
import { lobbyText } from "../../locales/room.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { api } from "../../ui/remote/api.ts";
import { CodeTiles } from "../../ui/remote/CodeTiles.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { RoomClosed } from "./RoomClosed.tsx";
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
  const loaded = useLoaded(code, () => api().rooms.info(code));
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
        <Button
          label={text.goOnAs(isolate(person.name))}
          key={person.token}
          onClick={() => onJoin(person)}
        />
      ))}
      {people.length > 0 && <p class="muted">{text.someoneElse}</p>}
      <TextField label={text.name} value={name} onChange={setName} />
      {nicknames && <p class="muted">{text.nicknameNote}</p>}
      <Problem failure={failure} />
      <Button label={text.join} look="primary large" type="submit" />
    </Form>
  );
}
