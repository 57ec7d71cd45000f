import type { JSX } from "preact";
import type { CalendarDate } from "../../../core/daily/dates.ts";
import { PUZZLES, type Puzzle } from "../../../core/daily/puzzles.ts";
import { type Language, languageName } from "../../../core/languages/language.ts";
import { isFinished, type PlayedGame } from "../../kit/records/game-records.ts";
import { daysOf, puzzleRoute } from "../../kit/records/progress.ts";
import { isolate } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { leagues } from "../../storage/leagues.ts";
import "./league-offers.css";

interface LeagueOffersProps {
  games: readonly PlayedGame[];
  /** Of the puzzles on the page. */
  language: Language;
  today: CalendarDate;
  only?: Puzzle;
}

/** A daily counts only in its league's language, so those that are still to be played are offered. */
export function LeagueOffers({ games, language, today, only }: LeagueOffersProps): JSX.Element {
  const text = dailyText();
  const offers = leagues.value.flatMap((league) =>
    PUZZLES.filter((puzzle) => {
      if (league.language === language || !league.puzzles.includes(puzzle)) return false;
      const day = daysOf(games, puzzle, league.language).get(today);
      return puzzle === (only ?? puzzle) && !(day && isFinished(day.game));
    }).map((puzzle) => ({ league, puzzle })),
  );
  return (
    <div class="league-offers" data-testid="league-offers">
      {offers.map(({ league, puzzle }) => (
        <a
          key={league.code + puzzle}
          class={only ? "link" : "button primary"}
          href={puzzleRoute(puzzle, { language: league.language })}
        >
          {text.forLeague(
            isolate(league.title),
            `${text.names[puzzle]} · ${languageName(league.language)}`,
          )}
        </a>
      ))}
    </div>
  );
}
