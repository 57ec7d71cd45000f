import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { loadPart } from "../../data/pack-play.ts";
import { WEB_GAMES } from "../../games/list.ts";
import { roomGame } from "../../games/rooms.ts";
import { homeText } from "../../locales/home.ts";
import { nightText } from "../../locales/night.ts";
import { failureText, lobbyText } from "../../locales/room.ts";
import { HomeLink, Notice, Pending } from "../../ui/Notice.tsx";
import { NoPackWords } from "../../ui/page/notices.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { loadOpenClasses } from "../../ui/remote/open-classes.ts";
import { useServer } from "../../ui/remote/use-server.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { BotsForm } from "./BotsForm.tsx";
import { EntranceForms } from "./EntranceForms.tsx";

/** Creates a room or finds one. `?night` plans a game night and `?bots=LEVEL` starts a match against a bot; `?pack=ID` brings a pack, and `?for=CODE` a class. */
export function EntranceScreen(): JSX.Element {
  const { query } = useLocation();
  const game = roomGame(query.game);
  const server = useServer();
  const pack = useLoaded(`${query.pack}`, async () =>
    query.pack ? loadPart(query.pack) : undefined,
  );
  const taught = useLoaded("", loadOpenClasses);

  const content = (): JSX.Element => {
    if (server.isAbsent) return <NoServer />;
    if (query.bots === "choose") return <BotsForm />;
    if (pack.state !== "ready") return <Pending state={pack.state} />;
    if (taught.state !== "ready") return <Pending state={taught.state} />;
    if (query.pack && !pack.value) return <NoPackWords />;
    return (
      <EntranceForms
        game={game}
        pack={pack.value}
        taught={taught.value}
        againstBots={"bots" in query}
      />
    );
  };
  return (
    <Page title={titleFor(query)} class="narrow" help={<game.Help />}>
      {content()}
    </Page>
  );
}

function titleFor(query: Record<string, string>): string {
  if ("bots" in query) return homeText().bots;
  return "night" in query ? nightText().title : lobbyText().title;
}

function NoServer(): JSX.Element {
  return (
    <Notice title={lobbyText().title} advice={failureText()["no-server"]}>
      {WEB_GAMES.map(({ form, name }, index) => (
        <a key={form.id} class={index === 0 ? "button primary" : "button"} href={`/${form.id}`}>
          {name()}
        </a>
      ))}
      <HomeLink />
    </Notice>
  );
}
