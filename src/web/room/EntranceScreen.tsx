import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { isRefusal } from "../../core/game.ts";
import { fetchServerInfo } from "../../protocol/api.ts";
import { commonText } from "../i18n/common.ts";
import { failureText } from "../i18n/failures.ts";
import { lobbyText } from "../i18n/lobby.ts";
import { packs } from "../storage/packs.ts";
import { HomeLink, Notice, Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { NoPackWords } from "../words/notices.tsx";
import { EntranceForms } from "./EntranceForms.tsx";

/** Creates a room or finds one. `?bots` starts a match against bots; `?pack=ID` brings a pack. */
export function EntranceScreen(): JSX.Element {
  const { query } = useLocation();
  const server = useLoaded("", () => fetchServerInfo(location.origin));
  const pack = useLoaded(`${query.pack}`, async () =>
    query.pack ? packs.get(query.pack) : undefined,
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
    return <EntranceForms pack={pack.value} againstBots={"bots" in query} />;
  };
  return (
    <Page title={lobbyText().title} class="narrow" help="match">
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
