import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { addDays, type CalendarDate } from "../../../core/daily/dates.ts";
import { languageName } from "../../../core/languages/language.ts";
import { LeaguePlaces } from "../../kit/league/LeaguePlaces.tsx";
import { isFinished, languageOf, type PlayedGame } from "../../kit/records/game-records.ts";
import {
  type DailyGame,
  dayInPlay,
  daysOf,
  puzzleOf,
  puzzleRoute,
  streakOf,
} from "../../kit/records/progress.ts";
import { formatDate } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { locale } from "../../locales/locale.ts";
import { settings } from "../../storage/settings.ts";
import { Icon } from "../../ui/Icon.tsx";
import { LeagueOffers } from "./LeagueOffers.tsx";
import "./daily-strip.css";

interface DailyStripProps {
  game: DailyGame;
  /** All stored games, perhaps with an older copy of this one. */
  others: readonly PlayedGame[];
  today: CalendarDate;
}

/** The puzzle's date, with the streak or, on an earlier day, the way to today. */
export function DailyStrip({ game, others, today }: DailyStripProps): JSX.Element {
  const [puzzle, language, isOver] = [puzzleOf(game), languageOf(game), isFinished(game)];
  const date = game.origin.kind === "daily" ? game.origin.date : today;
  const days = useMemo(
    () => daysOf([...others, game], puzzle, language),
    [others, game.id, isOver, game.events.length],
  );
  const query: Record<string, string> =
    language === settings.value.gameLanguage ? {} : { language };
  const isInStreak = days.get(date)?.counts && date === addDays(today, -1);
  return (
    <>
      <p class="daily-strip">
        <span>
          <Icon name="calendar" />
          {formatDate(date, "short")}
          {language !== locale.value && ` · ${languageName(language)}`}
        </span>
        {(date === today || date === dayInPlay(days, today) || isInStreak) && (
          <StreakBadge days={streakOf(days, today).current} />
        )}
        {date !== today && <a href={puzzleRoute(puzzle, query)}>{dailyText().toToday}</a>}
      </p>
      {date === today && (
        <LeagueOffers games={others} language={language} today={today} only={puzzle} />
      )}
      {isOver && <LeaguePlaces key={game.id} game={game} />}
    </>
  );
}

export function StreakBadge({ days }: { days: number }): JSX.Element {
  return (
    <span key={days} class={days > 0 ? "daily-streak lit" : "daily-streak"}>
      <Icon name="flame" />
      {dailyText().streak(days)}
    </span>
  );
}
