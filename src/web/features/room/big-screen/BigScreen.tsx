import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { parseCode } from "../../../../core/room/code.ts";
import type { NightView } from "../../../../core/room/night/view.ts";
import { findToken } from "../../../data/person/token.ts";
import { roomGame } from "../../../games/rooms.ts";
import { lobbyText } from "../../../locales/room.ts";
import { absenceNote } from "../../../match/room/live-room.ts";
import { FloatingReactions } from "../../../match/room/Reactions.tsx";
import { Logo } from "../../../ui/Logo.tsx";
import { LettersLanguage } from "../../../ui/letters-language.ts";
import { Page } from "../../../ui/page/Page.tsx";
import { useLoaded } from "../../../ui/use-loaded.ts";
import { Connecting } from "../Connecting.tsx";
import { ScreenFinale } from "../night/Finale.tsx";
import { ScreenInterlude } from "../night/Interlude.tsx";
import { RoomClosed } from "../RoomClosed.tsx";
import { useLiveRoom } from "../use-live-room.ts";
import { ScreenControls } from "./ScreenControls.tsx";
import { ScreenHead } from "./ScreenHead.tsx";
import { ScreenLobby } from "./ScreenLobby.tsx";
import { ScreenMatch } from "./ScreenMatch.tsx";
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

/** What a game night shows while no round is played. */
const SHOWS: Partial<Record<NightView["stage"], typeof ScreenInterlude>> = {
  break: ScreenInterlude,
  over: ScreenFinale,
};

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
  const { night } = view;
  const Show = night && SHOWS[night.stage];
  const match = Show ? null : view.match;
  const trouble = room.online.value ? absenceNote(view) : lobbyText().connecting;
  return (
    <main class={`page big-screen ${match?.stage === "sudden-death" ? "sudden-death" : ""}`}>
      <h1 class="spoken">{title}</h1>
      {trouble && <p class="reconnecting">{trouble}</p>}
      {Show ? (
        <>
          <ScreenHead room={room} view={view} title={<Logo />} />
          <div class="screen-body">
            <Show room={room} view={view} night={night} />
          </div>
        </>
      ) : match ? (
        <LettersLanguage.Provider value={match.rules.language}>
          <ScreenMatch key={view.matchNumber} room={room} view={view} match={match} />
        </LettersLanguage.Provider>
      ) : (
        <ScreenLobby room={room} view={view} />
      )}
      <FloatingReactions room={room} />
      <ScreenControls room={room} view={view} />
    </main>
  );
}
