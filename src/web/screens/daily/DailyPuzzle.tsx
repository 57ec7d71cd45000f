import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { isCalendarDate } from "../../../core/daily/dates.ts";
import type { Puzzle } from "../../../core/daily/puzzles.ts";
import { FIRST_DAY } from "../../../core/daily/schedule.ts";
import type { WordLanguage } from "../../../core/languages/language.ts";
import { hasWords } from "../../../core/languages/language.ts";
import { Page } from "../../kit/page/Page.tsx";
import { allGames } from "../../kit/records/games.ts";
import {
  type DailyGame,
  type DailyRequest,
  dailyRequest,
  daysOf,
  puzzleRoute,
} from "../../kit/records/progress.ts";
import { LanguageChoice } from "../../kit/settings/rule-fields.tsx";
import { WordsPending } from "../../kit/words/notices.tsx";
import { formatDate } from "../../locales/format.ts";
import { dailyText, homeText } from "../../locales/home.ts";
import { changeSettings, settings } from "../../storage/settings.ts";
import { Notice } from "../../ui/Notice.tsx";
import { useChange } from "../../ui/use-change.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";
import { DailyStrip } from "./DailyStrip.tsx";

interface DailyPuzzleProps<Opened> {
  puzzle: Puzzle;
  open: (request: DailyRequest) => Promise<Opened>;
  /** `strip` takes the game as far as the player has seen it. */
  children: (
    opened: Opened,
    strip: (game: DailyGame) => JSX.Element,
    languageChoice: JSX.Element,
  ) => JSX.Element;
}

/** Works out which day's puzzle the page is for, and loads it. */
export function DailyPuzzle<Opened>(props: DailyPuzzleProps<Opened>): JSX.Element {
  const { puzzle } = props;
  const text = dailyText();
  const { query, route } = useLocation();
  const { gameLanguage, hardMode } = settings.value;
  // A league's link names its language.
  const language = hasWords(query.language) ? query.language : gameLanguage;
  const choose = (gameLanguage: WordLanguage): void => {
    changeSettings({ gameLanguage });
    const { language: named, ...others } = query;
    if (named) route(puzzleRoute(puzzle, others), true);
  };
  const languageChoice = <LanguageChoice value={language} onChange={choose} />;
  const today = useToday();
  const [usualDate, setUsualDate] = useState(today);
  const date = query.date ?? usualDate;
  const exists = date === usualDate || (isCalendarDate(date) && date >= FIRST_DAY && date <= today);

  // At midnight an untouched puzzle makes way. Any other stays, under its date, for a reload too.
  useChange(today, async (before) => {
    const played = daysOf(await allGames(), puzzle, language).has(before);
    if (played && query.date === undefined)
      route(puzzleRoute(puzzle, { ...query, date: before }), true);
    setUsualDate(today);
  });

  const loaded = useLoaded([puzzle, language, date, exists, hardMode].join(), async () => {
    if (!exists) return null;
    const games = await allGames();
    return { opened: await props.open(dailyRequest(games, puzzle, language, date)), games };
  });

  if (loaded.state === "ready" && loaded.value) {
    const { opened, games } = loaded.value;
    return props.children(
      opened,
      (game) => <DailyStrip game={game} others={games} today={today} />,
      languageChoice,
    );
  }
  return (
    <Page title={text.names[puzzle]} back="/daily" options={languageChoice}>
      {loaded.state === "ready" ? (
        <Notice title={text.noPuzzle} advice={text.noPuzzleAdvice(formatDate(FIRST_DAY, "long"))}>
          <a class="button primary" href="/daily">
            {homeText().daily}
          </a>
        </Notice>
      ) : (
        <WordsPending state={loaded.state} />
      )}
    </Page>
  );
}
