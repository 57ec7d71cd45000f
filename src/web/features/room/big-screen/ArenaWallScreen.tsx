import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { homeText } from "../../../locales/home.ts";
import { arenaText } from "../../../locales/ladder.ts";
import { lobbyText } from "../../../locales/room.ts";
import { Confetti } from "../../../ui/Confetti.tsx";
import { Page } from "../../../ui/page/Page.tsx";
import { QrCode } from "../../../ui/QrCode.tsx";
import { CodeTiles } from "../../../ui/remote/CodeTiles.tsx";
import { LocalOnlyWarning } from "../../../ui/remote/Invitation.tsx";
import { Unavailable } from "../../../ui/remote/Unavailable.tsx";
import { useSite } from "../../../ui/remote/use-site.ts";
import {
  ArenaClock,
  ArenaPodium,
  ArenaTable,
  type LiveArena,
  useArena,
} from "../../arena/index.ts";
import { Searching } from "../../ladder/index.ts";
import { useAwakeScreen } from "./use-awake-screen.ts";
import { WatchedMatch } from "./WatchedMatch.tsx";
import "../../../match/room/room-page.css";
import "./big-screen.css";
import "./arena-wall.css";

/** There is only one big screen, and everyone looks at it. */
const REFRESH_MS = 1000;
const LINES_ON_A_WALL = 10;

/** An arena for a projector: the way in, then the top match, then the podium, each beside the standings. */
export function ArenaWallScreen(): JSX.Element {
  const { arena, failure } = useArena(useRoute().params.code?.toUpperCase() ?? "", REFRESH_MS);
  const { origin, localOnly } = useSite();
  useAwakeScreen();
  useEffect(() => {
    if (arena) document.title = `${arena.title} · Doedle`;
  }, [arena?.title]);
  if (!arena)
    return (
      <Page title={homeText().arenas}>
        <Unavailable title={arenaText().unavailable} failure={failure} />
      </Page>
    );
  const { code, stage, title, table } = arena;
  const qr = <QrCode link={`${origin}/a/${code}`} />;
  const lines = table.slice(0, LINES_ON_A_WALL).map((line) => ({ ...line, isYou: false }));
  return (
    <main class="page big-screen arena-wall">
      {failure && <p class="reconnecting">{lobbyText().connecting}</p>}
      <div class="wall-show">
        <Show arena={arena}>
          <div class="wall-invite">
            <h2>{`${lobbyText().joinAt} ${new URL(origin).host}`}</h2>
            {qr}
            <CodeTiles code={code} label={arenaText().code} />
            {localOnly && <LocalOnlyWarning />}
            {stage === "on" && <Searching title={arenaText().noMatch} />}
          </div>
        </Show>
      </div>
      <section class="card wall-standings">
        <header>
          <div>
            <h1 dir="auto">{title}</h1>
            <ArenaClock arena={arena} />
          </div>
          {stage === "on" && arena.topRoom && qr}
        </header>
        <ArenaTable arena={arena} lines={lines} />
      </section>
    </main>
  );
}

/** It stays with a match to its end, also if another has become the top one meanwhile. */
function Show({ arena, children }: { arena: LiveArena; children: JSX.Element }): JSX.Element {
  const [watched, setWatched] = useState<string | null>(null);
  const [seen, setSeen] = useState<string | null>(null);
  const { topRoom, stage, table } = arena;
  useEffect(() => void (!watched && topRoom !== seen && setWatched(topRoom)), [watched, topRoom]);
  const goOn = (): void => {
    setSeen(watched);
    setWatched(null);
  };
  if (watched)
    return (
      <WatchedMatch key={watched} code={watched} onOver={goOn}>
        <Searching title={arenaText().topMatch} />
      </WatchedMatch>
    );
  if (stage === "closing") return <Searching title={arenaText().stages.closing} />;
  if (stage !== "over") return children;
  return (
    <div class="screen-results">
      <ArenaPodium arena={arena} />
      {table[0]?.points ? <Confetti /> : null}
    </div>
  );
}
