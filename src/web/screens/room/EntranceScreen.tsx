import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../../core/engine/refusal.ts";
import { fetchServerInfo } from "../../../protocol/api.ts";
import { roomGame } from "../../games/list.ts";
import { Page } from "../../kit/page/Page.tsx";
import { NoPackWords } from "../../kit/words/notices.tsx";
import { loadPart } from "../../kit/words/pack-play.ts";
import { commonText } from "../../locales/play.ts";
import { failureText, lobbyText } from "../../locales/room.ts";
import { HomeLink, Notice, Pending } from "../../ui/Notice.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { EntranceForms } from "./EntranceForms.tsx";

/** Creates a room or finds one. `?bots` starts a match against bots; `?pack=ID` brings a pack. */
export function EntranceScreen(): JSX.Element {
  const { query } = useLocation();
  const game = roomGame(query.game);
  const server = useLoaded("", () => fetchServerInfo(location.origin));
  const pack = useLoaded(`${query.pack}`, async () =>
    query.pack ? loadPart(query.pack) : undefined,
  );

  const content = (): JSX.Element => {
    if (
      server.state === "ready" &&
      isRefusal(server.value) &&
      server.value.refused === "no-server"
    ) {
      return <NoServer />;
    }
    if (pack.state !== "ready") return <Pending state={pack.state} />;
    if (query.pack && !pack.value) return <NoPackWords />;
    return <EntranceForms game={game} pack={pack.value} againstBots={"bots" in query} />;
  };
  return (
    <Page title={lobbyText().title} class="narrow" help={<game.Help />}>
      {content()}
    </Page>
  );
}

function NoServer(): JSX.Element {
  return (
    <Notice title={lobbyText().title} advice={failureText()["no-server"]}>
      <a class="button primary" href="/doedle">
        Doedle
      </a>
      <a class="button" href="/wheel">
        {commonText().wheel}
      </a>
      <HomeLink />
    </Notice>
  );
}
