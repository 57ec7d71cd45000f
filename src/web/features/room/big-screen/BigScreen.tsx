import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { earliest } from "../../../../core/base/time.ts";
import { parseCode } from "../../../../core/room/code.ts";
import { findToken } from "../../../data/person/token.ts";
import { roomGame } from "../../../games/rooms.ts";
import { lobbyText } from "../../../locales/room.ts";
import { MatchClock, RoundFacts } from "../../../match/clocks.tsx";
import { absenceNote, type MatchProps } from "../../../match/room/live-room.ts";
import { TeamScores } from "../../../match/TeamScores.tsx";
import { Logo } from "../../../ui/Logo.tsx";
import { LettersLanguage } from "../../../ui/letters-language.ts";
import { Page } from "../../../ui/page/Page.tsx";
import { CodeTiles } from "../../../ui/remote/CodeTiles.tsx";
import { useSite } from "../../../ui/remote/use-site.ts";
import { useDelayed } from "../../../ui/timers.ts";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { useSeconds } from "../../../ui/use-seconds.ts";
import { Connecting } from "../Connecting.tsx";
import { RoomClosed } from "../RoomClosed.tsx";
import { useLiveRoom } from "../use-live-room.ts";
import { useMusic } from "./music.ts";
import { ScreenControls } from "./ScreenControls.tsx";
import { ScreenHeadline } from "./ScreenHeadline.tsx";
import { ScreenLobby } from "./ScreenLobby.tsx";
import { ScreenResults } from "./ScreenResults.tsx";
import { useAwakeScreen } from "./use-awake-screen.ts";
import "../../../match/room/room-page.css";
import "./big-screen.css";

/** A room for a projector. It holds no seat, and is sent only what every player may know. */
export function BigScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "");
  const sender = useLoaded("", () => findToken(false));
  if (code && sender.state === "ready")
    return (
      <Connected code={code} token={"token" in sender.value ? sender.value.token : undefined} />
    );
  return (
    <Page title={lobbyText().title}>
      {code ? <Connecting /> : <RoomClosed reason="no-such-room" />}
    </Page>
  );
}

function Connected({ code, token }: { code: string; token?: string }): JSX.Element {
  const title = lobbyText().room(code);
  const [identity] = useState(token ? { token, name: "", screen: true } : null);
  const room = useLiveRoom(code, identity, roomGame);
  const view = room.view.value;
  const closed = room.closed.value;
  useEffect(() => {
    document.title = `${title} · Doedle`;
  }, [title]);
  useAwakeScreen();
  if (!view || closed) {
    return (
      <Page title={title}>
        {closed ? <RoomClosed reason={closed} wasLesson={view?.isLesson} /> : <Connecting />}
      </Page>
    );
  }
  const { match } = view;
  const trouble = room.online.value ? absenceNote(view) : lobbyText().connecting;
  return (
    <main class={`page big-screen ${match?.stage === "sudden-death" ? "sudden-death" : ""}`}>
      <h1 class="spoken">{title}</h1>
      {trouble && <p class="reconnecting">{trouble}</p>}
      {match ? (
        <LettersLanguage.Provider value={match.rules.language}>
          <ScreenMatch key={view.matchNumber} room={room} view={view} match={match} />
        </LettersLanguage.Provider>
      ) : (
        <ScreenLobby room={room} view={view} />
      )}
      <ScreenControls room={room} view={view} />
    </main>
  );
}

/** The last answer stays a little longer than on a phone, to be read from afar. */
const ANSWER_MS = 1500;
const HURRY_SECONDS = 10;

function ScreenMatch(props: MatchProps): JSX.Element {
  const text = lobbyText();
  const { origin } = useSite();
  const { room, view, match } = props;
  const { Screen, Clock, lingerMs } = room.game.value;
  const over = useDelayed(match.stage === "over", lingerMs + ANSWER_MS);
  const lastSeconds = useSeconds(() =>
    room.timeLeft(earliest([match.endsInMs, match.closesInMs]) ?? 0),
  );
  const hurry = !view.paused && lastSeconds > 0 && lastSeconds <= HURRY_SECONDS;
  useMusic(over ? "finale" : hurry ? "hurry" : null);
  return (
    <>
      <div class="screen-head">
        {over ? <Logo /> : <RoundFacts {...props} number={match.wordNumber} />}
        <div class="screen-clock">
          <MatchClock {...props} />
          {Clock && <Clock {...props} />}
        </div>
        <div class="screen-code">
          <p>{view.locked ? text.locked : `${new URL(origin).host}/r`}</p>
          <CodeTiles code={room.code} />
        </div>
      </div>
      {!over && <TeamScores {...props} />}
      <div class="screen-body">{over ? <ScreenResults {...props} /> : <Screen {...props} />}</div>
      {!over && <ScreenHeadline {...props} />}
    </>
  );
}
