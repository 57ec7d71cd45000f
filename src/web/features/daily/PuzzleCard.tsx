import type { JSX } from "preact";
import type { CalendarDate } from "../../../core/base/dates.ts";
import type { Days } from "../../../core/modes/daily/progress.ts";
import { dayInPlay, streakOf } from "../../../core/modes/daily/progress.ts";
import type { Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { puzzleParts } from "../../../core/modes/daily/puzzles.ts";
import { describeResult } from "../../games/describe.ts";
import { webGame } from "../../games/list.ts";
import { dailyText } from "../../locales/home.ts";
import { puzzleRoute } from "../../run/addresses.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { StreakBadge } from "./DailyStrip.tsx";
import "./puzzle-card.css";

export function PuzzleCard(props: {
  puzzle: Puzzle;
  days: Days;
  today: CalendarDate;
}): JSX.Element {
  const { puzzle, days, today } = props;
  const text = dailyText();
  const date = dayInPlay(days, today, Date.now());
  const { game, state = "new" } = days.get(date) ?? {};
  const over = state === "won" || state === "lost";
  const streak = streakOf(days, today, Date.now());
  const { game: form, boards } = puzzleParts(puzzle);
  const { DailyArt } = webGame(form.id);
  return (
    <a
      class={`puzzle-card card puzzle-card-${puzzle}`}
      href={puzzleRoute(puzzle, date === today ? {} : { date })}
    >
      {boards === 1 && (
        <div class="puzzle-card-art" aria-hidden="true">
          {DailyArt && <DailyArt run={game} />}
        </div>
      )}
      <div class="puzzle-card-words">
        <h3>{namePuzzle(puzzle)}</h3>
        <p class={state === "won" ? "won" : "muted"}>
          {game && over
            ? describeResult(game)
            : game
              ? text.states.started
              : (text.notes as Record<Puzzle, string>)[puzzle]}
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
