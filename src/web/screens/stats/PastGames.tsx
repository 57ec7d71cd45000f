import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../../core/daily/dates.ts";
import { DoedleActions } from "../../games/doedle/Actions.tsx";
import { WheelActions } from "../../games/wheel/Actions.tsx";
import { describeGame, describeResult } from "../../kit/records/describe.ts";
import type { PlayedGame } from "../../kit/records/game-records.ts";
import { isMatch } from "../../kit/records/game-records.ts";
import { outcomeOf, playedAt } from "../../kit/records/outcome.ts";
import { formatDate } from "../../locales/format.ts";
import { statsText } from "../../locales/results.ts";
import "./past-games.css";

const PAGE_SIZE = 8;

function PastGame({ game }: { game: PlayedGame }): JSX.Element {
  const daily = !isMatch(game) && game.origin.kind === "daily";
  return (
    <li>
      <div>
        <h3 class={outcomeOf(game).won ? "won" : ""}>{describeResult(game)}</h3>
        <p class="muted">
          <bdi>{describeGame(game).join(" · ")}</bdi>{" "}
          {!daily && <time>{formatDate(localDate(playedAt(game)), "short")}</time>}
        </p>
      </div>
      {game.game === "wheel" || game.game === "wheel-match" ? (
        <WheelActions game={game} />
      ) : (
        <DoedleActions game={game} />
      )}
    </li>
  );
}

/** Takes the games in the order of play, and shows the newest first. */
export function PastGames({ games }: { games: readonly PlayedGame[] }): JSX.Element {
  const text = statsText();
  const [page, setPage] = useState(0);
  const pages = Math.ceil(games.length / PAGE_SIZE);
  const shown = games.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const turn = (label: string, to: number): JSX.Element => {
    const possible = to >= 0 && to < pages;
    return (
      <button
        type="button"
        class="link"
        aria-disabled={!possible}
        onClick={() => possible && setPage(to)}
      >
        {label}
      </button>
    );
  };
  return (
    <section class="past-games card" aria-label={text.past}>
      <h2>{text.past}</h2>
      <ol>
        {shown.map((game) => (
          <PastGame key={game.id} game={game} />
        ))}
      </ol>
      {pages > 1 && (
        <div class="past-pages" data-repeats>
          {turn(text.newer, page - 1)}
          <span role="status">{text.page(page + 1, pages)}</span>
          {turn(text.older, page + 1)}
        </div>
      )}
    </section>
  );
}
