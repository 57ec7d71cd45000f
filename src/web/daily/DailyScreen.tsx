import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type CalendarDate, endOfDay } from "../../core/daily/dates.ts";
import { dailyText } from "../i18n/daily.ts";
import { formatDate } from "../i18n/dates.ts";
import { homeText } from "../i18n/home.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { useAllGames } from "../stats/use-all-games.ts";
import type { Game } from "../storage/game-records.ts";
import { settings } from "../storage/settings.ts";
import { Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useSeconds } from "../ui/use-seconds.ts";
import { Archive } from "./Archive.tsx";
import { PuzzleCard } from "./PuzzleCard.tsx";
import { daysOf } from "./progress.ts";
import { useToday } from "./use-today.ts";
import "./daily.css";

function NextPuzzles({ today }: { today: CalendarDate }): JSX.Element {
  const minutes = Math.ceil(useSeconds(() => endOfDay(today) - Date.now()) / 60);
  return <p class="muted">{dailyText().nextIn(Math.floor(minutes / 60), minutes % 60)}</p>;
}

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
        <NextPuzzles today={today} />
      </div>
      <div class="daily-today stack">
        <PuzzleCard puzzle="doedle" days={days.doedle} today={today} />
        <PuzzleCard puzzle="wheel" days={days.wheel} today={today} />
        <GameLanguageChoice />
      </div>
      <Archive today={today} days={days} />
    </div>
  );
}

export function DailyScreen(): JSX.Element {
  const [games] = useAllGames();
  return (
    <Page title={homeText().daily}>
      {games.state === "ready" ? <Overview games={games.value} /> : <Pending state={games.state} />}
    </Page>
  );
}
