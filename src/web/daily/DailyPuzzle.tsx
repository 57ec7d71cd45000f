import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { type CalendarDate, endOfDay, isCalendarDate } from "../../core/daily/dates.ts";
import { FIRST_DAY } from "../../core/daily/schedule.ts";
import { dailyStreak, isOnTime } from "../../core/daily/streak.ts";
import type { Language } from "../../core/letters.ts";
import { dailyText } from "../i18n/daily.ts";
import { formatDate } from "../i18n/dates.ts";
import { homeText } from "../i18n/home.ts";
import type { Origin } from "../storage/game-records.ts";
import { allGames } from "../storage/games.ts";
import { settings } from "../storage/settings.ts";
import { Notice, Pending } from "../ui/Notice.tsx";
import { Page } from "../ui/Page.tsx";
import { useChange } from "../ui/use-change.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { DailyStrip } from "./DailyStrip.tsx";
import { type DailyGame, daysOf, type Puzzle, resultsOf } from "./progress.ts";
import { useToday } from "./use-today.ts";

export interface DailyRequest {
  readonly language: Language;
  readonly date: CalendarDate;
  /** For a new game, which is stored with its first move. */
  readonly id: string;
  readonly origin: Origin;
  readonly stored: DailyGame | undefined;
}

/** How the game on the page ended; null while it is in play. */
type Ending = { readonly won: boolean; readonly moves: readonly { readonly at: number }[] } | null;

interface DailyPuzzleProps<Opened> {
  puzzle: Puzzle;
  open: (request: DailyRequest) => Promise<Opened>;
  children: (opened: Opened, strip: (ending: Ending) => JSX.Element) => JSX.Element;
}

/** Works out which day's puzzle the page is for, and loads it. */
export function DailyPuzzle<Opened>(props: DailyPuzzleProps<Opened>): JSX.Element {
  const { puzzle } = props;
  const text = dailyText();
  const { path, query, route } = useLocation();
  const { gameLanguage: language, hardMode } = settings.value;
  const today = useToday();
  const [usualDate, setUsualDate] = useState(today);
  const date = query.date ?? usualDate;
  const exists = date === usualDate || (isCalendarDate(date) && date >= FIRST_DAY && date <= today);

  // At midnight an untouched puzzle makes way. Any other stays, under its date, for a reload too.
  useChange(today, async (before) => {
    const played = daysOf(await allGames(), puzzle, language).has(before);
    if (played && query.date === undefined) route(`${path}?date=${before}`, true);
    setUsualDate(today);
  });

  const loaded = useLoaded([language, date, exists, hardMode].join(), async () => {
    if (!exists) return null;
    const days = daysOf(await allGames(), puzzle, language);
    const id = `daily-${puzzle}-${language}-${date}`;
    const origin: Origin = { kind: "daily", date, dueAt: endOfDay(date) };
    const opened = await props.open({ language, date, id, origin, stored: days.get(date)?.game });
    return { opened, date, results: resultsOf(days) };
  });

  if (loaded.state === "ready" && loaded.value) {
    const { opened, date, results } = loaded.value;
    return props.children(opened, (ending) => {
      const all = new Map(results);
      if (ending && !all.has(date))
        all.set(date, ending.won && isOnTime(endOfDay(date), ending.moves));
      const { current } = dailyStreak(all, today);
      return <DailyStrip puzzle={puzzle} date={date} today={today} streak={current} />;
    });
  }
  return (
    <Page title={text.names[puzzle]} back="/daily">
      {loaded.state === "ready" ? (
        <Notice title={text.noPuzzle} advice={text.noPuzzleAdvice(formatDate(FIRST_DAY, "long"))}>
          <a class="button primary" href="/daily">
            {homeText().daily}
          </a>
        </Notice>
      ) : (
        <Pending state={loaded.state} />
      )}
    </Page>
  );
}
