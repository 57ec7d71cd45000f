import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../core/daily/dates.ts";
import { formatDate } from "../i18n/dates.ts";
import { statsText } from "../i18n/stats.ts";
import { describeGame, describeResult } from "../results/describe.ts";
import { GameActions } from "../results/GameActions.tsx";
import { outcomeOf, playedAt } from "../results/outcome.ts";
import type { Game } from "../storage/game-records.ts";
import "./past-games.css";

const PAGE_SIZE = 8;

function PastGame({ game }: { game: Game }): JSX.Element {
  const daily = game.game !== "match" && game.origin.kind === "daily";
  return (
    <li>
      <div>
        <h3 class={outcomeOf(game).won ? "won" : ""}>{describeResult(game)}</h3>
        <p class="muted">
          <bdi>{describeGame(game).join(" · ")}</bdi>{" "}
          {!daily && <time>{formatDate(localDate(playedAt(game)), "short")}</time>}
        </p>
      </div>
      <GameActions game={game} />
    </li>
  );
}

/** Takes the games in the order of play, and shows the newest first. */
export function PastGames({ games }: { games: readonly Game[] }): JSX.Element {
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
        <div class="past-pages">
          {turn(text.newer, page - 1)}
          <span role="status">{text.page(page + 1, pages)}</span>
          {turn(text.older, page + 1)}
        </div>
      )}
    </section>
  );
}
