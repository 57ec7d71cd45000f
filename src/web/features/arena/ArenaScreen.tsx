import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { localDate } from "../../../core/base/dates.ts";
import { languageName } from "../../../core/languages/language.ts";
import { parseCode } from "../../../core/room/code.ts";
import { local } from "../../data/local.ts";
import { formatDate, formatMoment } from "../../locales/dates.ts";
import { homeText } from "../../locales/home.ts";
import { arenaText, ladderText, tableText } from "../../locales/ladder.ts";
import { lobbyText, matchText } from "../../locales/room.ts";
import { Link } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { Steps } from "../../ui/HelpSteps.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { Invitation } from "../../ui/remote/Invitation.tsx";
import { Problem } from "../../ui/remote/Problem.tsx";
import { Unavailable } from "../../ui/remote/Unavailable.tsx";
import { useSite } from "../../ui/remote/use-site.ts";
import { ShareTable } from "../../ui/ShareTable.tsx";
import { Entry } from "./Entry.tsx";
import { Manage } from "./Manage.tsx";
import { ArenaClock, ArenaPodium, ArenaTable, namedIn, Winners } from "./parts.tsx";
import { type LiveArena, useArena } from "./use-arena.ts";
import "../../match/room/room-page.css";

export function ArenaScreen(): JSX.Element {
  const text = arenaText();
  const typed = useRoute().params.code ?? "";
  const code = parseCode(typed, "a") ?? typed;
  const { arena, failure, refresh } = useArena(code);
  const own = arena?.table.find(({ isYou }) => isYou);
  const isMine = Boolean(own || arena?.you.isOwner);
  useEffect(() => {
    const [known, noted] = [
      local("arena").get(code),
      { title: arena?.title ?? "", startsAt: arena?.startsAt ?? 0 },
    ];
    if (known && failure?.refused === "no-such-arena") local("arena").remove(code);
    else if (arena && (isMine || known) && known?.startsAt !== noted.startsAt)
      local("arena").put(noted, code);
  }, [isMine, arena?.startsAt, failure?.refused]);

  if (!arena)
    return (
      <Page title={homeText().arenas} class="narrow" back="/a">
        <Unavailable title={text.unavailable} failure={failure} />
      </Page>
    );
  const isOver = arena.stage === "over";
  const facts = [
    formatMoment(arena.startsAt),
    text.minutes(arena.minutes),
    languageName(arena.language),
  ];
  return (
    <Page
      title={arena.title}
      back={arena.league ? `/l/${arena.league}` : "/a"}
      help={<Steps steps={[...ladderText().rules.slice(1, 2), ...text.rules]} />}
    >
      <div class="room-columns">
        <div class="stack">
          <section class="card stack arena-entry">
            <div>
              <ArenaClock arena={arena} />
              <p class="muted">{facts.join(" · ")}</p>
            </div>
            <Problem failure={failure} />
            {isOver ? <ArenaPodium arena={arena} /> : <Entry arena={arena} onChange={refresh} />}
            {isOver && own && own.points > 0 && (
              <p class="display">{matchText().youPlaced(own.place)}</p>
            )}
            {isOver && own && own.points > 0 && own.place <= 3 && <Confetti />}
          </section>
          <section class="card stack">
            <h2>{`${matchText().standings} · ${lobbyText().players(arena.players)}`}</h2>
            <ArenaTable arena={arena} lines={arena.table} />
            {arena.table.some(({ matches }) => matches > 0) && <Share arena={arena} />}
          </section>
        </div>
        <div class="stack">
          <section class="card stack">
            <Invitation
              kind="a"
              code={code}
              title={lobbyText().invite}
              codeLabel={text.code}
              linkLabel={text.link}
              testId="arena-link"
            >
              <Link label={lobbyText().bigScreen} look="link" href={`/a/${code}/screen`} inNewTab />
            </Invitation>
            <Manage arena={arena} onChange={refresh} />
          </section>
          {arena.winners.length > 0 && (
            <section class="card stack">
              <h2>{text.winners}</h2>
              <Winners arena={arena} />
            </section>
          )}
        </div>
      </div>
    </Page>
  );
}

function Share({ arena }: { arena: LiveArena }): JSX.Element {
  const { code, title, stage, startsAt, table, players } = arena;
  const { origin } = useSite();
  const heading = [
    title,
    stage === "over" ? formatDate(localDate(startsAt), "short") : tableText().soFar,
  ];
  const lines = table.map((line) => ({ ...line, name: namedIn(line).name }));
  return (
    <ShareTable heading={heading} lines={lines} count={players} link={`${origin}/a/${code}`} />
  );
}
