import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { parseCode } from "../../core/room/code.ts";
import { Logo } from "../home/Logo.tsx";
import { lobbyText } from "../i18n/lobby.ts";
import { CodeTiles } from "../room/CodeTiles.tsx";
import { Connecting } from "../room/Connecting.tsx";
import { type RoomProps, useLiveRoom } from "../room/live-room.ts";
import { CountIn } from "../room/play/CountIn.tsx";
import { MatchClock, type MatchProps, RoundFacts, useCountIn } from "../room/play/clocks.tsx";
import { Ties } from "../room/play/Ties.tsx";
import { RoomClosed } from "../room/RoomClosed.tsx";
import { Page } from "../ui/Page.tsx";
import { useSite } from "../ui/use-site.ts";
import { Leaderboard } from "./Leaderboard.tsx";
import { ScreenLobby } from "./ScreenLobby.tsx";
import { ScreenResults } from "./ScreenResults.tsx";
import { useAwakeScreen } from "./use-awake-screen.ts";
import "../room/room-page.css";
import "./big-screen.css";

/** What still reads from the back of a room. */
const SHOWN = { ties: 3, tied: 5 };

/** A room for a projector. It holds no seat, and is never sent a word, a letter or a mark. */
export function BigScreen(): JSX.Element {
  const code = parseCode(useRoute().params.code ?? "");
  if (code) return <Connected code={code} />;
  return (
    <Page title={lobbyText().title}>
      <RoomClosed reason="no-such-room" />
    </Page>
  );
}

function Connected({ code }: { code: string }): JSX.Element {
  const title = lobbyText().room(code);
  const room = useLiveRoom(code, null);
  const view = room.view.value;
  const closed = room.closed.value;
  useEffect(() => {
    document.title = `${title} · Doedle`;
  }, [title]);
  useAwakeScreen();
  if (!view || closed) {
    return <Page title={title}>{closed ? <RoomClosed reason={closed} /> : <Connecting />}</Page>;
  }
  const { match } = view;
  return (
    <main class={`page big-screen ${match?.stage === "sudden-death" ? "sudden-death" : ""}`}>
      <h1 class="spoken">{title}</h1>
      {!room.online.value && <p class="reconnecting">{lobbyText().connecting}</p>}
      {match ? (
        <ScreenMatch room={room} view={view} match={match} />
      ) : (
        <ScreenLobby room={room} view={view} />
      )}
    </main>
  );
}

function ScreenMatch({ room, view, match }: RoomProps & MatchProps): JSX.Element {
  const text = lobbyText();
  const { origin } = useSite();
  const props = { room, match };
  const countIn = useCountIn(props);
  const over = match.stage === "over";
  return (
    <>
      <div class="screen-head">
        {over ? <Logo /> : <RoundFacts {...props} number={match.number} />}
        <div class="screen-clock">
          <MatchClock {...props} />
        </div>
        <div class="screen-code">
          <p>{view.locked ? text.locked : `${new URL(origin).host}/r`}</p>
          <CodeTiles code={room.code} />
        </div>
      </div>
      <div class="screen-body">
        {match.stage === "regular" && <Leaderboard {...props} />}
        {match.stage === "sudden-death" && (
          <Ties {...props} ties={SHOWN.ties} players={SHOWN.tied} />
        )}
        {over && <ScreenResults {...props} />}
        {!over && (view.paused || countIn > 0) && (
          <CountIn {...props} seconds={view.paused ? null : countIn} />
        )}
      </div>
    </>
  );
}
