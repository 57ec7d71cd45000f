import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { addDays, type CalendarDate } from "../../../core/base/dates.ts";
import type { Played, Run } from "../../../core/game/played.ts";
import { isFinished } from "../../../core/game/played.ts";
import { languageName } from "../../../core/languages/language.ts";
import { dayInPlay, daysOf, streakOf } from "../../../core/modes/daily/progress.ts";
import { puzzleOf } from "../../../core/modes/daily/puzzles.ts";
import { settings } from "../../data/settings.ts";
import { formatDate } from "../../locales/dates.ts";
import { dailyText } from "../../locales/home.ts";
import { locale } from "../../locales/locale.ts";
import { puzzleRoute } from "../../run/addresses.ts";
import { Icon } from "../../ui/Icon.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { LeaguePlaces } from "../league/index.ts";
import { LeagueOffers } from "./LeagueOffers.tsx";
import "./daily-strip.css";

interface DailyStripProps {
  game: Run;
  /** All stored games, perhaps with an older copy of this one. */
  others: readonly Played[];
  today: CalendarDate;
}

/** The puzzle's date, with the streak or, on an earlier day, the way to today. */
export function DailyStrip({ game, others, today }: DailyStripProps): JSX.Element {
  const [puzzle, language, isOver] = [puzzleOf(game), game.rules.language, isFinished(game)];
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
          <PlaceIcon name="calendar" />
          {formatDate(date, "short")}
          {language !== locale.value && ` · ${languageName(language)}`}
        </span>
        {(date === today || date === dayInPlay(days, today, Date.now()) || isInStreak) && (
          <StreakBadge days={streakOf(days, today, Date.now()).current} />
        )}
        {date !== today && <a href={puzzleRoute(puzzle, query)}>{dailyText().toToday}</a>}
      </p>
      {date === today && (
        <LeagueOffers games={others} language={language} today={today} only={puzzle} />
      )}
      {isOver && <LeaguePlaces key={game.id} run={game} />}
    </>
  );
}

export function StreakBadge({ days }: { days: number }): JSX.Element {
  return (
    <span key={days} class={days > 0 ? "daily-streak lit" : "daily-streak"}>
      <Icon
        name="flame"
        path="M12 2.5c1 4 7 6.5 7 12a7 7 0 0 1-14 0c0-2.5 1.5-4 2.5-5 .5 1.5 1 2 2 2.5-.5-3.5 0-7 2.5-9.5z"
      />
      {dailyText().streak(days)}
    </span>
  );
}
