import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal, refuse } from "../../core/game.ts";
import { parseCode } from "../../core/room/code.ts";
import type { Pack } from "../../core/words/pack.ts";
import { createRoom, type Failure, fetchRoomInfo } from "../../protocol/api.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { randomId } from "../storage/id.ts";
import { keepSeat } from "../storage/seats.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Form, TextField } from "../ui/fields.tsx";
import { Pending } from "../ui/Notice.tsx";
import { LastRoomLink } from "./LastRoomLink.tsx";
import { sendPack } from "./lobby/send-pack.ts";
import { Problem } from "./use-commands.tsx";
import "./entrance.css";

async function openRoom(name: string, pack: Pack | undefined): Promise<{ code: string } | Failure> {
  const token = randomId();
  const room = await createRoom(location.origin, { token, name }, settings.peek().gameLanguage);
  if (isRefusal(room)) return room;
  keepSeat(room.code, token);
  return (pack && (await sendPack(room.code, token, pack))) ?? room;
}

interface EntranceFormsProps {
  pack: Pack | undefined;
  /** Creates the room at once. The forms show only if that fails. */
  againstBots: boolean;
}

export function EntranceForms({ pack, againstBots }: EntranceFormsProps): JSX.Element {
  const text = lobbyText();
  const { route } = useLocation();
  const [name, setName] = useState(settings.peek().name);
  const [typedCode, setTypedCode] = useState("");
  const [busy, setBusy] = useState(againstBots);
  const [failed, setFailed] = useState<{ create?: Failure; join?: Failure }>({});

  const create = async (): Promise<void> => {
    setBusy(true);
    const room = await openRoom(againstBots ? name.trim() || text.you : name, pack);
    if (isRefusal(room)) {
      setBusy(false);
      return setFailed({ create: room });
    }
    changeSettings({ name });
    route(`/r/${room.code}${againstBots ? "?bots" : ""}`, againstBots);
  };

  const join = async (): Promise<void> => {
    const code = parseCode(typedCode);
    const room = code ? await fetchRoomInfo(location.origin, code) : refuse("no-such-room");
    if (isRefusal(room)) return setFailed({ join: room });
    changeSettings({ name });
    route(`/r/${code}${name.trim() ? "?join" : ""}`);
  };

  useEffect(() => void (againstBots && create()), []);
  if (againstBots && busy) return <Pending state="loading" />;
  return (
    <div class="stack entrance">
      {pack ? (
        <h2>
          <bdi>{pack.name}</bdi>
        </h2>
      ) : (
        <LastRoomLink />
      )}
      <Form class="card" onSubmit={() => busy || create()}>
        <TextField label={text.name} value={name} onChange={setName} />
        <Problem failure={failed.create ?? null} />
        <button type="submit" class="button primary large">
          {text.create}
        </button>
        <p class="muted">{text.createNote}</p>
      </Form>
      <Form class="card" onSubmit={join}>
        <h2>{text.haveCode}</h2>
        <div class="entrance-code">
          <TextField label={text.code} value={typedCode} onChange={setTypedCode} />
          <button type="submit" class="button">
            {text.join}
          </button>
        </div>
        <Problem failure={failed.join ?? null} />
      </Form>
    </div>
  );
}
