import type { JSX } from "preact";
import type { CalendarDate } from "../../core/daily/dates.ts";
import { dailyText } from "../i18n/daily.ts";
import { formatDate } from "../i18n/dates.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Puzzle } from "./progress.ts";
import "./daily-strip.css";

interface DailyStripProps {
  puzzle: Puzzle;
  date: CalendarDate;
  today: CalendarDate;
  streak: number;
}

/** The puzzle's date, with the streak or, on an earlier day, the way to today. */
export function DailyStrip({ puzzle, date, today, streak }: DailyStripProps): JSX.Element {
  return (
    <p class="daily-strip">
      <span>
        <Icon name="calendar" />
        {formatDate(date, "short")}
      </span>
      {date === today ? (
        <StreakBadge days={streak} />
      ) : (
        <a href={`/daily/${puzzle}`}>{dailyText().toToday}</a>
      )}
    </p>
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
