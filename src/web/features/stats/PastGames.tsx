import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../../core/base/dates.ts";
import type { Played } from "../../../core/game/played.ts";
import { playedAt } from "../../../core/game/played.ts";
import { hasWon } from "../../../core/modes/challenge.ts";
import { describeGame, describeResult } from "../../games/describe.ts";
import { formatDate } from "../../locales/dates.ts";
import { statsText } from "../../locales/results.ts";
import { Button } from "../../ui/Button.tsx";
import { GameActions } from "../share/index.ts";
import "./past-games.css";

const PAGE_SIZE = 8;

function PastGame({ game }: { game: Played }): JSX.Element {
  const daily = game.origin.kind === "daily";
  return (
    <li>
      <div>
        <h3 class={hasWon(game) ? "won" : ""}>{describeResult(game)}</h3>
        <p class="muted">
          <bdi>{describeGame(game).join(" · ")}</bdi>{" "}
          {!daily && <time>{formatDate(localDate(playedAt(game)), "short")}</time>}
        </p>
      </div>
      <GameActions played={game} />
    </li>
  );
}

/** Takes the games in the order of play, and shows the newest first. */
export function PastGames({ games }: { games: readonly Played[] }): JSX.Element {
  const text = statsText();
  const [page, setPage] = useState(0);
  const pages = Math.ceil(games.length / PAGE_SIZE);
  const shown = games.toReversed().slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const turn = (label: string, to: number): JSX.Element => {
    const possible = to >= 0 && to < pages;
    return (
      <Button
        label={label}
        look="link"
        aria-disabled={!possible}
        onClick={() => possible && setPage(to)}
      />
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
