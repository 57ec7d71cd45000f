import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Played } from "../../../core/game/played.ts";
import { isFinished, isMatch } from "../../../core/game/played.ts";
import { withoutRepeats } from "../../../core/modes/daily/progress.ts";
import { allPlayed } from "../../data/history.ts";
import { WEB_GAMES, webGame } from "../../games/list.ts";
import { homeText } from "../../locales/home.ts";
import { statsText } from "../../locales/results.ts";
import { routeOfKind } from "../../run/addresses.ts";
import { Link } from "../../ui/Button.tsx";
import { Choice, Select } from "../../ui/fields.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { GameLanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { Backup } from "../me/index.ts";
import { Activity, Histogram, Trend } from "./charts.tsx";
import { Filters } from "./Filters.tsx";
import { type Filter, passes, valuesOf } from "./facets.ts";
import type { Kind } from "./figures.ts";
import { figuresOf, finishedOf, kindOf } from "./figures.ts";
import { InPlay } from "./InPlay.tsx";
import { PastGames } from "./PastGames.tsx";
import { Bests, Totals } from "./Totals.tsx";
import "./stats.css";

function Records({ games, kind }: { games: readonly Played[]; kind: Kind }): JSX.Element {
  const text = statsText();
  const all = useMemo(() => finishedOf(games, kind), [games]);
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
        <Link label={text.play} look="primary" href={routeOfKind(kind.game, kind.inMatch)} />
      </Notice>
    );
  }
  const { Coaching } = webGame(kind.game);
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
        {Coaching && <Coaching games={figures.games} />}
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
  const [games, reload] = useFresh(async () => withoutRepeats(await allPlayed()));
  const [chosen, choose] = useState<Kind | null>(null);
  const latest = games.value?.findLast(isFinished);
  const kind = chosen ?? (latest ? kindOf(latest) : { game: WEB_GAMES[0].form.id, inMatch: false });
  const inRooms = WEB_GAMES.flatMap(({ form, matches }) =>
    matches ? [[form.id, matches.texts().name] as const] : [],
  );
  const matches = games.value?.filter(isMatch) ?? [];
  const usual = inRooms[0]?.[0] ?? "";
  return (
    <Page title={homeText().stats} options={<GameLanguageChoice />}>
      {games.state === "ready" ? (
        <div class="stats stack">
          <Choice<string | null>
            label={text.game}
            value={kind.inMatch ? null : kind.game}
            options={[
              ...WEB_GAMES.map(({ form, name }) => [form.id, name()] as const),
              [null, text.matches],
            ]}
            onChange={(game) =>
              choose({ game: game ?? matches.at(-1)?.game ?? usual, inMatch: game === null })
            }
          />
          {kind.inMatch && matches.some(({ game }) => game !== usual) && (
            <Select<string>
              label={text.matchesOf}
              value={kind.game}
              options={inRooms}
              onChange={(game) => choose({ game, inMatch: true })}
            />
          )}
          <Records key={JSON.stringify(kind)} games={games.value} kind={kind} />
          <InPlay games={games.value} />
          <Backup games={games.value.length} onImport={reload} />
        </div>
      ) : (
        <Pending state={games.state} />
      )}
    </Page>
  );
}
