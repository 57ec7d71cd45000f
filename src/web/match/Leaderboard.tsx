import type { JSX } from "preact";
import { matchText } from "../locales/room.ts";
import type { MatchProps } from "./room/live-room.ts";
import { Name } from "./room/Name.tsx";
import "./leaderboard.css";

const MOST_ROWS = 8;
const MOST_COLUMNS = 4;
/** When not everyone fits anyway, fewer and larger rows read better from the back. */
const LEADERS = 21;
const ONE_COLUMN = 4;
const FEWEST_ROWS = 4;

/** The leaders, as large as their number allows. */
export function Leaderboard({ room, match }: MatchProps): JSX.Element {
  const text = matchText();
  const { Progress } = room.game.value;
  const all = room.overview.value.placed;
  const shown = all.length > MOST_ROWS * MOST_COLUMNS ? all.slice(0, LEADERS) : all;
  const columns = shown.length <= ONE_COLUMN ? 1 : Math.max(2, Math.ceil(shown.length / MOST_ROWS));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(shown.length / columns));
  // The elements keep their order and only move, as one that changed order would not slide.
  const bySeat = shown
    .map((placed, index) => ({ ...placed, index }))
    .sort((a, b) => a.standing.seat - b.standing.seat);
  return (
    <div class="leaderboard">
      <ul
        aria-label={text.standings}
        data-testid="standings"
        style={{ "--rows": rows, "--columns": columns }}
      >
        {bySeat.map(({ standing, place, index }) => (
          <li
            key={standing.seat}
            style={{ translate: `${Math.floor(index / rows) * 100}% ${(index % rows) * 100}%` }}
          >
            <div
              data-place={standing.points > 0 ? place : undefined}
              data-board={standing.board}
              data-presence={standing.presence}
            >
              <span class="leader-place display">{place}</span>
              <Name of={standing} />
              <Progress of={standing} match={match} />
              <b key={standing.points} class="display">
                {standing.points}
              </b>
            </div>
          </li>
        ))}
      </ul>
      {all.length > shown.length && <p>{text.andMore(all.length - shown.length)}</p>}
    </div>
  );
}
