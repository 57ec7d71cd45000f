import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PUZZLES, type Puzzle } from "../../../core/daily/puzzles.ts";
import { Page } from "../../kit/page/Page.tsx";
import type { PlayedGame } from "../../kit/records/game-records.ts";
import { allGames } from "../../kit/records/games.ts";
import { type Days, daysOf } from "../../kit/records/progress.ts";
import { GameLanguageChoice } from "../../kit/settings/AppSettings.tsx";
import { formatDate } from "../../locales/format.ts";
import { dailyText, homeText } from "../../locales/home.ts";
import { settings } from "../../storage/settings.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Pending } from "../../ui/Notice.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { useToday } from "../../ui/use-today.ts";
import { Archive } from "./Archive.tsx";
import { LeagueOffers } from "./LeagueOffers.tsx";
import { NextPuzzles } from "./NextPuzzles.tsx";
import { PuzzleCard } from "./PuzzleCard.tsx";
import "./daily.css";

function Overview({ games }: { games: readonly PlayedGame[] }): JSX.Element {
  const today = useToday();
  const language = settings.value.gameLanguage;
  const days = useMemo(
    () =>
      Object.fromEntries(
        PUZZLES.map((puzzle) => [puzzle, daysOf(games, puzzle, language)]),
      ) as Record<Puzzle, Days>,
    [games, language],
  );
  return (
    <div class="daily">
      <div class="daily-date">
        <h2>{formatDate(today, "full")}</h2>
        <NextPuzzles />
      </div>
      <LeagueOffers games={games} language={language} today={today} />
      <div class="stack">
        <PuzzleCard puzzle="doedle" days={days.doedle} today={today} />
        <PuzzleCard puzzle="wheel" days={days.wheel} today={today} />
        <div class="puzzle-pair">
          <PuzzleCard puzzle="doedle2" days={days.doedle2} today={today} />
          <PuzzleCard puzzle="doedle4" days={days.doedle4} today={today} />
        </div>
      </div>
      <div class="stack">
        <a class="button" href="/l">
          <Icon name="trophy" />
          {dailyText().toLeagues}
        </a>
        <GameLanguageChoice />
        <Archive today={today} days={days} />
      </div>
    </div>
  );
}

export function DailyScreen(): JSX.Element {
  const [games] = useFresh(allGames);
  return (
    <Page title={homeText().daily}>
      {games.state === "ready" ? <Overview games={games.value} /> : <Pending state={games.state} />}
    </Page>
  );
}
