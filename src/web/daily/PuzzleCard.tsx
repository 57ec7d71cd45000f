import type { JSX } from "preact";
import type { CalendarDate } from "../../core/daily/dates.ts";
import { DAILY_LENGTH } from "../../core/daily/schedule.ts";
import { SOLO_ROWS } from "../../core/doedle/solo.ts";
import { dailyText } from "../i18n/daily.ts";
import { describeResult } from "../results/describe.ts";
import { boardsOf } from "../storage/game-records.ts";
import { Tiles } from "../ui/Tiles.tsx";
import { Disc } from "../wheel/Disc.tsx";
import { StreakBadge } from "./DailyStrip.tsx";
import { type DailyGame, type Days, type Puzzle, streakOf } from "./progress.ts";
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
  const { game, state = "new" } = days.get(today) ?? {};
  const over = state === "won" || state === "lost";
  const streak = streakOf(days, today);
  return (
    <a class={`puzzle-card card puzzle-card-${puzzle}`} href={`/daily/${puzzle}`}>
      <div class="puzzle-card-art" aria-hidden="true">
        {puzzle === "doedle" ? <SmallBoard game={game} /> : <Disc />}
      </div>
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
