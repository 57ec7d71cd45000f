import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Page } from "../../kit/page/Page.tsx";
import { figuresOf, finishedOf } from "../../kit/records/figures.ts";
import { isFinished, isMatch, type PlayedGame } from "../../kit/records/game-records.ts";
import { allGames } from "../../kit/records/games.ts";
import type { Kind } from "../../kit/records/outcome.ts";
import { GameLanguageChoice } from "../../kit/settings/AppSettings.tsx";
import { homeText } from "../../locales/home.ts";
import { commonText } from "../../locales/play.ts";
import { statsText } from "../../locales/results.ts";
import { Choice, Select } from "../../ui/fields.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { Backup } from "./backup/Backup.tsx";
import { Coaching } from "./Coaching.tsx";
import { Activity, Histogram, Trend } from "./charts.tsx";
import { Filters } from "./Filters.tsx";
import { type Filter, passes, valuesOf } from "./facets.ts";
import { InPlay } from "./InPlay.tsx";
import { PastGames } from "./PastGames.tsx";
import { Bests, Totals } from "./Totals.tsx";
import "./stats.css";

const WHERE_TO_PLAY: Record<Kind, string> = {
  doedle: "/doedle",
  wheel: "/wheel",
  match: "/r",
  "wheel-match": "/r?game=wheel",
};

function Records({ games, kind }: { games: readonly PlayedGame[]; kind: Kind }): JSX.Element {
  const text = statsText();
  const all = useMemo(() => finishedOf(games, kind), [games, kind]);
  const [chosen, choose] = useState<Filter>({});
  const filter = { boards: valuesOf(all, "boards")[0], ...chosen };
  const figures = useMemo(
    () =>
      figuresOf(
        all.filter((game) => passes(game, filter)),
        kind,
      ),
    [all, chosen],
  );
  if (all.length === 0) {
    return (
      <Notice title={text.empty} advice={text.emptyAdvice}>
        <a class="button primary" href={WHERE_TO_PLAY[kind]}>
          {text.play}
        </a>
      </Notice>
    );
  }
  const filters = <Filters games={all} filter={filter} onChange={choose} />;
  if (figures.games.length === 0) {
    return (
      <>
        {filters}
        <Notice title={text.empty} advice={text.noneFit} />
      </>
    );
  }
  return (
    <>
      {filters}
      <Totals kind={kind} figures={figures} all={all} filter={filter} />
      <div class="stats-cards">
        <Coaching games={figures.games} />
        <Bests kind={kind} figures={figures} />
        <Histogram kind={kind} counts={figures.histogram} />
        <Trend kind={kind} values={figures.trend} />
        <Activity perDay={figures.perDay} />
      </div>
      <PastGames key={JSON.stringify(filter)} games={figures.games} />
    </>
  );
}

export function StatsScreen(): JSX.Element {
  const text = statsText();
  const [games, reload] = useFresh(allGames);
  const [chosen, choose] = useState<Kind | null>(null);
  const latest = games.state === "ready" ? games.value.findLast(isFinished) : undefined;
  const kind = chosen ?? latest?.game ?? "doedle";
  const inRoom = kind === "match" || kind === "wheel-match";
  return (
    <Page title={homeText().stats} options={<GameLanguageChoice />}>
      {games.state === "ready" ? (
        <div class="stats stack">
          <Choice<Kind>
            label={text.game}
            value={inRoom ? "match" : kind}
            options={[
              ["doedle", "Doedle"],
              ["wheel", commonText().wheel],
              ["match", text.matches],
            ]}
            onChange={(next) =>
              choose(next === "match" ? (games.value.findLast(isMatch)?.game ?? next) : next)
            }
          />
          {inRoom && games.value.some(({ game }) => game === "wheel-match") && (
            <Select<Kind>
              label={text.matchesOf}
              value={kind}
              options={Object.entries(text.matchNames) as [Kind, string][]}
              onChange={choose}
            />
          )}
          <Records key={kind} games={games.value} kind={kind} />
          <InPlay games={games.value} />
          <Backup games={games.value.length} onImport={reload} />
        </div>
      ) : (
        <Pending state={games.state} />
      )}
    </Page>
  );
}
