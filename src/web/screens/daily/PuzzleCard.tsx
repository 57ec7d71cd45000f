import type { JSX } from "preact";
import type { CalendarDate } from "../../../core/daily/dates.ts";
import { boardsIn, type Puzzle } from "../../../core/daily/puzzles.ts";
import { DAILY_LENGTH } from "../../../core/daily/schedule.ts";
import { SOLO_ROWS } from "../../../core/games/doedle/solo.ts";
import { Disc } from "../../games/wheel/board/Disc.tsx";
import { describeResult } from "../../kit/records/describe.ts";
import { boardsOf } from "../../kit/records/game-records.ts";
import {
  type DailyGame,
  type Days,
  dayInPlay,
  puzzleRoute,
  streakOf,
} from "../../kit/records/progress.ts";
import { dailyText } from "../../locales/home.ts";
import { Tiles } from "../../ui/Tiles.tsx";
import { StreakBadge } from "./DailyStrip.tsx";
import "./puzzle-card.css";

/** Marks without letters, so that a look over the shoulder spoils nothing. */
function SmallBoard({ game }: { game: DailyGame | undefined }): JSX.Element {
  const rows = game?.game === "doedle" ? boardsOf(game)[0]?.rows : undefined;
  return (
    <div class="puzzle-card-board">
      {Array.from({ length: SOLO_ROWS }, (_, row) => (
        <Tiles key={row} letters="" marks={rows?.[row]?.marks} length={DAILY_LENGTH} />
      ))}
    </div>
  );
}

export function PuzzleCard(props: {
  puzzle: Puzzle;
  days: Days;
  today: CalendarDate;
}): JSX.Element {
  const { puzzle, days, today } = props;
  const text = dailyText();
  const date = dayInPlay(days, today);
  const { game, state = "new" } = days.get(date) ?? {};
  const over = state === "won" || state === "lost";
  const streak = streakOf(days, today);
  return (
    <a
      class={`puzzle-card card puzzle-card-${puzzle}`}
      href={puzzleRoute(puzzle, date === today ? {} : { date })}
    >
      {boardsIn(puzzle) === 1 && (
        <div class="puzzle-card-art" aria-hidden="true">
          {puzzle === "doedle" ? <SmallBoard game={game} /> : <Disc />}
        </div>
      )}
      <div class="puzzle-card-words">
        <h3>{text.names[puzzle]}</h3>
        <p class={state === "won" ? "won" : "muted"}>
          {game && over ? describeResult(game) : game ? text.states.started : text.notes[puzzle]}
        </p>
        <p>
          <StreakBadge days={streak.current} />{" "}
          {streak.best > streak.current && <span class="muted">{text.best(streak.best)}</span>}
        </p>
        <span class={over ? "button" : "button primary"}>{text.actions[state]}</span>
      </div>
    </a>
  );
}
