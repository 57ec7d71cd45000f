import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../core/game.ts";
import { type Failure, fetchRoomInfo } from "../../protocol/api.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { settings } from "../storage/settings.ts";
import { Form, TextField } from "../ui/fields.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { CodeTiles } from "./CodeTiles.tsx";
import { RoomClosed } from "./RoomClosed.tsx";
import { Problem } from "./use-commands.tsx";
import "./entrance.css";

interface JoinFormProps {
  code: string;
  failure: Failure | null;
  onJoin: (name: string) => void;
}

export function JoinForm({ code, failure, onJoin }: JoinFormProps): JSX.Element {
  const text = lobbyText();
  const [name, setName] = useState(settings.peek().name);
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
    <Form class="card entrance invitation" onSubmit={() => onJoin(name)}>
      <h2>{text.invited}</h2>
      <CodeTiles code={code} />
      <TextField label={text.name} value={name} onChange={setName} />
      {nicknames && <p class="muted">{text.nicknameNote}</p>}
      <Problem failure={failure} />
      <button type="submit" class="button primary large">
        {text.join}
      </button>
    </Form>
  );
}
