import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CalendarDate } from "../../../core/base/dates.ts";
import { isCalendarDate } from "../../../core/base/dates.ts";
import type { WordSource } from "../../../core/game/game.ts";
import type { Played, Run } from "../../../core/game/played.ts";
import { newRun } from "../../../core/game/played.ts";
import type { Language, WordLanguage } from "../../../core/languages/language.ts";
import { hasWords } from "../../../core/languages/language.ts";
import { dailyRequest, daysOf } from "../../../core/modes/daily/progress.ts";
import type { Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { puzzleOf, puzzleParts } from "../../../core/modes/daily/puzzles.ts";
import { inOrder } from "../../../core/modes/setup.ts";
import { FIRST_DAY } from "../../../core/words/schedule.ts";
import { arrivals } from "../../data/changes.ts";
import { allPlayed } from "../../data/history.ts";
import { changeSettings, settings } from "../../data/settings.ts";
import { readWordFile } from "../../data/word-files.ts";
import { webGame } from "../../games/list.ts";
import { formatDate } from "../../locales/dates.ts";
import { dailyText, homeText } from "../../locales/home.ts";
import { puzzleRoute } from "../../run/addresses.ts";
import { LocalPlay } from "../../run/LocalPlay.tsx";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { Link } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { LanguageChoice } from "../../ui/page/LanguageChoice.tsx";
import { WordsPending } from "../../ui/page/notices.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { useChange } from "../../ui/use-change.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useToday } from "../../ui/use-today.ts";
import { GameActions } from "../share/index.ts";
import { DailyStrip } from "./DailyStrip.tsx";
import { NextPuzzles } from "./NextPuzzles.tsx";

interface Opened {
  readonly run: Run;
  readonly words: WordSource;
  readonly games: readonly Played[];
}

async function openPuzzle(puzzle: Puzzle, language: Language, date: CalendarDate): Promise<Opened> {
  const { game, daily, boards } = puzzleParts(puzzle);
  const setup = await daily.set(readWordFile, {
    language,
    date,
    boards,
    hardMode: settings.peek().hardMode,
  });
  const words = inOrder(
    game,
    setup,
    (await game.loadLists?.(readWordFile, setup.rules, setup.words)) ?? {},
  );
  const games = await allPlayed();
  const request = dailyRequest(games, puzzle, language, date);
  const context = { now: Date.now(), random: Math.random, words };
  return {
    run: request.stored ?? newRun(game, { ...request, rules: setup.rules }, context),
    words,
    games,
  };
}

/** Works out which day's puzzle the page is for, and plays it. */
export function PuzzleScreen(props: { game: string }): JSX.Element {
  const text = dailyText();
  const { query, route } = useLocation();
  const game = webGame(props.game);
  const boards = game.form.daily?.boards.find((count) => count === Number(query.boards)) ?? 1;
  const puzzle = puzzleOf({ game: props.game, rules: { boards } });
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
    const played = daysOf(await allPlayed(), puzzle, language).has(before);
    if (played && query.date === undefined)
      route(puzzleRoute(puzzle, { ...query, date: before }), true);
    setUsualDate(today);
  });

  const loaded = useLoaded(
    [puzzle, language, date, exists, hardMode, arrivals.value].join(),
    async () => (exists ? openPuzzle(puzzle, language, date) : null),
  );

  const page = { title: namePuzzle(puzzle), back: "/daily" };
  const toDailies = <Link label={homeText().daily} look="primary large" href="/daily" />;
  if (loaded.state !== "ready" || !loaded.value) {
    return (
      <Page {...page} options={languageChoice}>
        {loaded.state === "ready" ? (
          <Notice title={text.noPuzzle} advice={text.noPuzzleAdvice(formatDate(FIRST_DAY, "long"))}>
            {toDailies}
          </Notice>
        ) : (
          <WordsPending state={loaded.state} />
        )}
      </Page>
    );
  }
  const { games, ...opened } = loaded.value;
  return (
    <LocalPlay
      {...page}
      {...opened}
      game={game}
      options={(finish) => (
        <>
          {languageChoice}
          {game.DailyOptions && <game.DailyOptions boards={boards} isUnderWay={finish !== null} />}
        </>
      )}
      extra={(known, { endedBy }) => (
        <>
          <DailyStrip game={known} others={games} today={today} />
          {endedBy && game.hasRoomyResult && (
            <div class="daily-onward">
              <NextPuzzles />
              {toDailies}
            </div>
          )}
        </>
      )}
      ending={(played) => ({ actions: <GameActions played={played} /> })}
    />
  );
}
