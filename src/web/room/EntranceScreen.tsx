import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal, refuse } from "../../core/game.ts";
import { parseCode } from "../../core/room/code.ts";
import {
  createRoom,
  type Failure,
  fetchRoomInfo,
  fetchServerInfo,
  uploadPack,
} from "../../protocol/api.ts";
import { commonText } from "../i18n/common.ts";
import { failureText } from "../i18n/failures.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { randomId } from "../storage/id.ts";
import { packs } from "../storage/packs.ts";
import { keepSeat } from "../storage/seats.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { Form, TextField } from "../ui/fields.tsx";
import { HomeLink, Notice, Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { roomPack } from "./lobby/room-pack.ts";
import { Problem } from "./use-commands.tsx";
import "./entrance.css";

/** Creates a room or finds one. `?bots` starts a match against bots; `?pack=ID` brings a pack. */
export function EntranceScreen(): JSX.Element {
  const text = lobbyText();
  const { query, route } = useLocation();
  const [name, setName] = useState(settings.peek().name);
  const [typedCode, setTypedCode] = useState("");
  const [busy, setBusy] = useState("bots" in query);
  const [failed, setFailed] = useState<{ create?: Failure; join?: Failure }>({});
  const server = useLoaded("", () => fetchServerInfo(location.origin));

  const create = async (ownName: string, search = ""): Promise<void> => {
    setBusy(true);
    const token = randomId();
    const language = settings.peek().gameLanguage;
    const room = await createRoom(location.origin, { token, name: ownName }, language);
    const pack = query.pack ? await packs.get(query.pack) : undefined;
    const upload =
      pack &&
      !isRefusal(room) &&
      (await uploadPack(location.origin, room.code, token, roomPack(pack)));
    setBusy(false);
    if (isRefusal(room)) return setFailed({ create: room });
    if (upload && isRefusal(upload)) return setFailed({ create: upload });
    keepSeat(room.code, token);
    changeSettings({ name });
    route(`/r/${room.code}${search}`, search !== "");
  };

  const join = async (): Promise<void> => {
    const code = parseCode(typedCode);
    const room = code ? await fetchRoomInfo(location.origin, code) : refuse("no-such-room");
    if (isRefusal(room)) return setFailed({ join: room });
    changeSettings({ name });
    route(`/r/${code}${name.trim() ? "?join" : ""}`);
  };

  useEffect(() => {
    if ("bots" in query) void create(name.trim() || text.you, "?bots");
  }, []);

  const answer = server.state === "ready" ? server.value : null;
  let content = (
    <div class="stack entrance">
      <Form class="card" onSubmit={() => busy || create(name)}>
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
  if (answer && isRefusal(answer) && answer.refused === "no-server") {
    content = (
      <Notice title={text.title} advice={failureText()["no-server"]}>
        <a class="button primary" href="/doedle">
          Doedle
        </a>
        <a class="button" href="/wheel">
          {commonText().wheel}
        </a>
        <HomeLink />
      </Notice>
    );
  } else if (busy && "bots" in query) content = <Pending state="loading" />;

  return (
    <Page title={text.title} class="narrow" help="match">
      {content}
    </Page>
  );
}
