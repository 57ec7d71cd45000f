import type { JSX } from "preact";
import type { CalendarDate } from "../../../core/base/dates.ts";
import type { Played } from "../../../core/game/played.ts";
import { isFinished } from "../../../core/game/played.ts";
import { type Language, languageName } from "../../../core/languages/language.ts";
import { daysOf } from "../../../core/modes/daily/progress.ts";
import { PUZZLES, type Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { leagues } from "../../data/leagues.ts";
import { isolate } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { puzzleRoute } from "../../run/addresses.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import "./league-offers.css";

interface LeagueOffersProps {
  games: readonly Played[];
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
            `${namePuzzle(puzzle)} · ${languageName(league.language)}`,
          )}
        </a>
      ))}
    </div>
  );
}
