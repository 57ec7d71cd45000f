import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import { gameOf } from "../../../core/game/game.ts";
import { GAMES } from "../../../core/games/list.ts";
import { botLevelOf } from "../../../core/match/form.ts";
import { parseCode } from "../../../core/room/code.ts";
import type { Failure } from "../../../protocol/failure.ts";
import type { StoredPack } from "../../data/packs.ts";
import { nameIfUnnamed } from "../../data/person/device.ts";
import { settings } from "../../data/settings.ts";
import { nightText } from "../../locales/night.ts";
import { lessonText, lobbyText } from "../../locales/room.ts";
import type { RoomGame } from "../../match/room/room-game.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { api } from "../../ui/remote/api.ts";
import { ClassChoice } from "../../ui/remote/ClassChoice.tsx";
import { followCode } from "../../ui/remote/given-code.ts";
import type { OpenClasses } from "../../ui/remote/open-classes.ts";
import { Problem } from "../../ui/remote/Problem.tsx";
import { GameChoice, NIGHT } from "./GameChoice.tsx";
import { LastRoomLink } from "./LastRoomLink.tsx";
import { openRoom } from "./send-pack.ts";
import "./entrance.css";

interface EntranceFormsProps {
  game: RoomGame;
  pack: StoredPack | undefined;
  taught: OpenClasses;
  /** Creates the room at once. The forms show only if that fails. */
  againstBots: boolean;
}

function playableIn({ entries, language }: StoredPack, game: RoomGame): string {
  const { suits } = gameOf(GAMES, game.id);
  const count = entries.filter((entry) => suits(entry, language)).length;
  return lobbyText().playable(game.name(), count, entries.length);
}

export function EntranceForms({
  game,
  pack,
  taught,
  againstBots,
}: EntranceFormsProps): JSX.Element {
  const text = lobbyText();
  const { route, query } = useLocation();
  const [name, setName] = useState(settings.peek().name);
  const [classes, setClasses] = useState(query.for ? [query.for] : []);
  const [typedCode, setTypedCode] = useState("");
  const [busy, setBusy] = useState(againstBots);
  const [failed, setFailed] = useState<{ create?: Failure; join?: Failure }>({});

  const offersNight = !pack && classes.length === 0;
  const isNight = offersNight && NIGHT in query;
  const chooseGame = (id: string): void => {
    const { [NIGHT]: _, ...others } = query;
    route(`/r?${id === NIGHT ? NIGHT : new URLSearchParams({ ...others, game: id })}`, true);
  };

  const create = async (): Promise<void> => {
    setBusy(true);
    const isLesson = classes.length > 0;
    const unnamed = againstBots ? text.you : isLesson ? lessonText().teacher : "";
    const room = await openRoom(name.trim() || unnamed, game.id, pack, classes, isNight);
    if (isRefusal(room)) {
      setBusy(false);
      return setFailed({ create: room });
    }
    nameIfUnnamed(name);
    route(
      `/r/${room.code}${againstBots ? `?bots=${botLevelOf(query.bots)}` : pack || isLesson ? "?class" : ""}`,
      againstBots,
    );
  };

  const join = async (): Promise<void> => {
    const code = parseCode(typedCode);
    const elsewhere = !code && followCode(typedCode);
    if (elsewhere) return route(elsewhere);
    const room = code ? await api().rooms.info(code) : refuse("no-such-room");
    if (isRefusal(room)) return setFailed({ join: room });
    route(`/r/${code}${name.trim() ? `?${new URLSearchParams({ join: name })}` : ""}`);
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
        <GameChoice
          value={isNight ? NIGHT : game.id}
          offersNight={offersNight}
          onChange={chooseGame}
        />
        {isNight && <p class="muted">{nightText().note}</p>}
        {pack && <p class="muted">{playableIn(pack, game)}</p>}
        <ClassChoice
          open={taught}
          value={classes}
          onChange={setClasses}
          notes={[lessonText().openRoom, lessonText().classRoom]}
        />
        <Problem failure={failed.create ?? null} />
        <Button label={text.create} look="primary large" type="submit" />
        <p class="muted">{text.createNote}</p>
      </Form>
      <Form class="card" onSubmit={join}>
        <h2>{text.haveCode}</h2>
        <div class="entrance-code">
          <TextField label={text.code} value={typedCode} onChange={setTypedCode} />
          <Button label={text.join} type="submit" />
        </div>
        <Problem failure={failed.join ?? null} />
      </Form>
    </div>
  );
}
