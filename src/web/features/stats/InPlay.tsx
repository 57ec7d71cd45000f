import type { JSX } from "preact";
import { localDate } from "../../../core/base/dates.ts";
import type { Played, Run } from "../../../core/game/played.ts";
import { isMatch, isUnderWay, playedAt } from "../../../core/game/played.ts";
import { languageName } from "../../../core/languages/language.ts";
import { describeGame } from "../../games/describe.ts";
import { formatDate } from "../../locales/dates.ts";
import { dailyText } from "../../locales/home.ts";
import { statsText } from "../../locales/results.ts";
import { routeOfRun } from "../../run/addresses.ts";
import { Link } from "../../ui/Button.tsx";

/** Every game that was begun and not finished, also one that no page returns to by itself. */
export function InPlay({ games }: { games: readonly Played[] }): JSX.Element | null {
  const begun = games.filter(
    (game): game is Run => !isMatch(game) && isUnderWay(game) && routeOfRun(game) !== null,
  );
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
                {languageName(game.rules.language)} ·{" "}
                {formatDate(localDate(playedAt(game)), "short")}
              </p>
            </div>
            <Link label={dailyText().actions.started} href={routeOfRun(game) ?? ""} />
          </li>
        ))}
      </ol>
    </section>
  );
}
