import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatDate } from "../i18n/dates.ts";
import { homeText } from "../i18n/home.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import type { Game } from "../storage/game-records.ts";
import { allGames } from "../storage/games.ts";
import { settings } from "../storage/settings.ts";
import { Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useFresh } from "../ui/use-fresh.ts";
import { Archive } from "./Archive.tsx";
import { NextPuzzles } from "./NextPuzzles.tsx";
import { PuzzleCard } from "./PuzzleCard.tsx";
import { daysOf } from "./progress.ts";
import { useToday } from "./use-today.ts";
import "./daily.css";

function Overview({ games }: { games: readonly Game[] }): JSX.Element {
  const today = useToday();
  const language = settings.value.gameLanguage;
  const days = useMemo(
    () => ({ doedle: daysOf(games, "doedle", language), wheel: daysOf(games, "wheel", language) }),
    [games, language],
  );
  return (
    <div class="daily">
      <div class="daily-date">
        <h2>{formatDate(today, "full")}</h2>
        <NextPuzzles />
      </div>
      <div class="stack">
        <PuzzleCard puzzle="doedle" days={days.doedle} today={today} />
        <PuzzleCard puzzle="wheel" days={days.wheel} today={today} />
        <GameLanguageChoice />
      </div>
      <Archive today={today} days={days} />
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
