import type { JSX } from "preact";
import { localDate } from "../../../core/daily/dates.ts";
import { languageName } from "../../../core/languages/language.ts";
import { describeGame } from "../../kit/records/describe.ts";
import {
  isFinished,
  isMatch,
  isUntouched,
  languageOf,
  type PlayedGame,
} from "../../kit/records/game-records.ts";
import { playedAt } from "../../kit/records/outcome.ts";
import { puzzleOf, puzzleRoute } from "../../kit/records/progress.ts";
import { formatDate } from "../../locales/format.ts";
import { dailyText } from "../../locales/home.ts";
import { statsText } from "../../locales/results.ts";

/** Null for a challenge, whose words are in its link. */
function routeOf(game: PlayedGame): string | null {
  if (isMatch(game) || game.origin.kind === "challenge") return null;
  const { origin } = game;
  if (origin.kind === "daily")
    return puzzleRoute(puzzleOf(game), { date: origin.date, language: languageOf(game) });
  const query = {
    ...(origin.kind === "pack" && { pack: origin.id }),
    ...(game.game === "doedle" && game.rules.boards && { boards: String(game.rules.boards) }),
    game: game.id,
  };
  return `/${game.game}?${new URLSearchParams(query)}`;
}

/** Every game that was begun and not finished, also one that no page returns to by itself. */
export function InPlay({ games }: { games: readonly PlayedGame[] }): JSX.Element | null {
  const begun = games.filter((game) => !isFinished(game) && !isUntouched(game) && routeOf(game));
  if (begun.length === 0) return null;
  return (
    <section class="past-games card" aria-label={statsText().inPlay}>
      <h2>{statsText().inPlay}</h2>
      <ol>
        {begun.toReversed().map((game) => (
          <li key={game.id}>
            <div>
              <h3>
                <bdi>{describeGame(game).join(" · ")}</bdi>
              </h3>
              <p class="muted">
                {languageName(languageOf(game))} · {formatDate(localDate(playedAt(game)), "short")}
              </p>
            </div>
            <a class="button" href={routeOf(game) ?? ""}>
              {dailyText().actions.started}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
