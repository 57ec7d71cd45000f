import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Backup } from "../backup/Backup.tsx";
import { commonText } from "../i18n/common.ts";
import { homeText } from "../i18n/home.ts";
import { statsText } from "../i18n/stats.ts";
import type { Kind } from "../results/outcome.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { type Game, isFinished } from "../storage/game-records.ts";
import { allGames } from "../storage/games.ts";
import { Choice } from "../ui/fields.tsx";
import { Notice, Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useFresh } from "../ui/use-fresh.ts";
import { Activity, Histogram, Trend } from "./charts.tsx";
import { figuresOf } from "./figures.ts";
import { PastGames } from "./PastGames.tsx";
import { Bests, Totals } from "./Totals.tsx";
import "./stats.css";

const WHERE_TO_PLAY: Record<Kind, string> = { doedle: "/doedle", wheel: "/wheel", match: "/r" };

function Records({ games, kind }: { games: readonly Game[]; kind: Kind }): JSX.Element {
  const text = statsText();
  const figures = useMemo(() => figuresOf(games, kind), [games, kind]);
  if (figures.games.length === 0) {
    return (
      <Notice title={text.empty} advice={text.emptyAdvice}>
        <a class="button primary" href={WHERE_TO_PLAY[kind]}>
          {text.play}
        </a>
      </Notice>
    );
  }
  return (
    <>
      <Totals kind={kind} figures={figures} />
      <div class="stats-cards">
        <Bests kind={kind} figures={figures} />
        <Histogram kind={kind} counts={figures.histogram} />
        <Trend kind={kind} values={figures.trend} />
        <Activity perDay={figures.perDay} />
      </div>
      <PastGames games={figures.games} />
    </>
  );
}

export function StatsScreen(): JSX.Element {
  const text = statsText();
  const [games, reload] = useFresh(allGames);
  const [chosen, choose] = useState<Kind | null>(null);
  const latest = games.state === "ready" ? games.value.findLast(isFinished) : undefined;
  const kind = chosen ?? latest?.game ?? "doedle";
  return (
    <Page title={homeText().stats} options={<GameLanguageChoice />}>
      {games.state === "ready" ? (
        <div class="stats stack">
          <Choice<Kind>
            label={text.game}
            value={kind}
            options={[
              ["doedle", "Doedle"],
              ["wheel", commonText().wheel],
              ["match", text.matches],
            ]}
            onChange={choose}
          />
          <Records key={kind} games={games.value} kind={kind} />
          <Backup onImport={reload} />
        </div>
      ) : (
        <Pending state={games.state} />
      )}
    </Page>
  );
}
