import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Played } from "../../../core/game/played.ts";
import type { Days } from "../../../core/modes/daily/progress.ts";
import { daysOf } from "../../../core/modes/daily/progress.ts";
import { PUZZLES, type Puzzle, puzzleParts } from "../../../core/modes/daily/puzzles.ts";
import { allPlayed } from "../../data/history.ts";
import { settings } from "../../data/settings.ts";
import { formatDate } from "../../locales/dates.ts";
import { dailyText, homeText } from "../../locales/home.ts";
import { Pending } from "../../ui/Notice.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { GameLanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useFresh } from "../../ui/use-fresh.ts";
import { useToday } from "../../ui/use-today.ts";
import { Archive } from "./Archive.tsx";
import { LeagueOffers } from "./LeagueOffers.tsx";
import { NextPuzzles } from "./NextPuzzles.tsx";
import { PuzzleCard } from "./PuzzleCard.tsx";
import "./daily.css";

function Overview({ games }: { games: readonly Played[] }): JSX.Element {
  const today = useToday();
  const language = settings.value.gameLanguage;
  const days = useMemo(
    () =>
      Object.fromEntries(
        PUZZLES.map((puzzle) => [puzzle, daysOf(games, puzzle, language)]),
      ) as Record<Puzzle, Days>,
    [games, language],
  );
  const cards = (ofOneBoard: boolean): JSX.Element[] =>
    PUZZLES.filter((puzzle) => (puzzleParts(puzzle).boards === 1) === ofOneBoard).map((puzzle) => (
      <PuzzleCard key={puzzle} puzzle={puzzle} days={days[puzzle] as Days} today={today} />
    ));
  return (
    <div class="daily">
      <div class="daily-date">
        <h2>{formatDate(today, "full")}</h2>
        <NextPuzzles />
      </div>
      <LeagueOffers games={games} language={language} today={today} />
      <div class="stack">
        {cards(true)}
        <div class="puzzle-pair">{cards(false)}</div>
      </div>
      <div class="stack">
        <a class="button" href="/l">
          <PlaceIcon name="trophy" />
          {dailyText().toLeagues}
        </a>
        <GameLanguageChoice />
        <Archive today={today} days={days} />
      </div>
    </div>
  );
}

export function DailyScreen(): JSX.Element {
  const [games] = useFresh(allPlayed);
  return (
    <Page title={homeText().daily}>
      {games.state === "ready" ? <Overview games={games.value} /> : <Pending state={games.state} />}
    </Page>
  );
}
