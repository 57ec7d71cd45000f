import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { earliest } from "../../../../core/base/time.ts";
import { parseCode } from "../../../../core/room/code.ts";
import type { NightView } from "../../../../core/room/night/view.ts";
import { findToken } from "../../../data/person/token.ts";
import { roomGame } from "../../../games/rooms.ts";
import { nightText } from "../../../locales/night.ts";
import { lobbyText } from "../../../locales/room.ts";
import { MatchClock, RoundFacts } from "../../../match/clocks.tsx";
import { absenceNote, type MatchProps, type RoomProps } from "../../../match/room/live-room.ts";
import { FloatingReactions } from "../../../match/room/Reactions.tsx";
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
import { ScreenFinale } from "../night/Finale.tsx";
import { ScreenInterlude } from "../night/Interlude.tsx";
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

/** The last answer stays a little longer than on a phone, to be read from afar. */
const ANSWER_MS = 1500;
const HURRY_SECONDS = 10;

function ScreenMatch(props: MatchProps): JSX.Element {
  const { room, view, match } = props;
  const { Screen, Clock, lingerMs } = room.game.value;
  const over = useDelayed(match.stage === "over" && !view.night, lingerMs + ANSWER_MS);
  const lastSeconds = useSeconds(() =>
    room.timeLeft(earliest([match.endsInMs, match.closesInMs]) ?? 0),
  );
  const hurry = !view.paused && lastSeconds > 0 && lastSeconds <= HURRY_SECONDS;
  useMusic(over ? "finale" : hurry ? "hurry" : null);
  return (
    <>
      <ScreenHead room={room} view={view} title={over ? <Logo /> : <ScreenTitle {...props} />}>
        <MatchClock {...props} />
        {Clock && <Clock {...props} />}
      </ScreenHead>
      {!over && <TeamScores {...props} />}
      <div class="screen-body">{over ? <ScreenResults {...props} /> : <Screen {...props} />}</div>
      {!over && <ScreenHeadline {...props} />}
    </>
  );
}

function ScreenTitle(props: MatchProps): JSX.Element {
  const { night } = props.view;
  const { wordNumber, heldAfter, rules } = props.match;
  const round = night?.round && !rules.playOff && nightText().names[night.round];
  const hasWord = (wordNumber ?? heldAfter) !== null && rules.words !== 1;
  if (round && !hasWord) return <h2 class="screen-round alone">{round}</h2>;
  return (
    <div>
      {round && <p class="screen-round display">{round}</p>}
      <RoundFacts {...props} number={wordNumber} />
    </div>
  );
}

/** The way in stays on show, for whoever comes late. */
function ScreenHead(
  props: RoomProps & { title: JSX.Element; children?: ComponentChildren },
): JSX.Element {
  const { origin } = useSite();
  return (
    <div class="screen-head">
      {props.title}
      <div class="screen-clock">{props.children}</div>
      <div class="screen-code">
        <p>{props.view.locked ? lobbyText().locked : `${new URL(origin).host}/r`}</p>
        <CodeTiles code={props.room.code} />
      </div>
    </div>
  );
}
