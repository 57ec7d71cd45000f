import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CalendarDate } from "../../../core/base/dates.ts";
import type { Days } from "../../../core/modes/daily/progress.ts";
import { PUZZLES, type Puzzle } from "../../../core/modes/daily/puzzles.ts";
import { FIRST_DAY } from "../../../core/words/schedule.ts";
import { formatDate } from "../../locales/dates.ts";
import { dailyText } from "../../locales/home.ts";
import { puzzleRoute } from "../../run/addresses.ts";
import { namePuzzle } from "../../run/puzzle-name.ts";
import { Calendar } from "../../ui/Calendar.tsx";
import { Select } from "../../ui/fields.tsx";
import "../../ui/marks.css";
import "./archive.css";

const MARKS = { new: undefined, won: "correct", started: "present", lost: "absent" } as const;

export function Archive(props: { today: CalendarDate; days: Record<Puzzle, Days> }): JSX.Element {
  const text = dailyText();
  const [puzzle, setPuzzle] = useState(PUZZLES[0]);
  const day = (date: CalendarDate, number: number): JSX.Element => {
    const state = props.days[puzzle]?.get(date)?.state ?? "new";
    return (
      <a
        class="calendar-day"
        href={puzzleRoute(puzzle, date === props.today ? {} : { date })}
        aria-label={`${formatDate(date, "full")}: ${text.states[state]}`}
        data-mark={MARKS[state]}
      >
        {number}
      </a>
    );
  };
  return (
    <section class="archive card">
      <h2>{text.archive}</h2>
      <Select<Puzzle>
        label={text.puzzle}
        value={puzzle}
        options={PUZZLES.map((each) => [each, namePuzzle(each)])}
        onChange={setPuzzle}
      />
      <Calendar first={FIRST_DAY} today={props.today} day={day} />
      <ul class="archive-key" aria-hidden="true">
        {(["won", "started", "lost"] as const).map((state) => (
          <li key={state}>
            <span data-mark={MARKS[state]} />
            {text.states[state]}
          </li>
        ))}
      </ul>
      <p class="muted">{text.archiveNote}</p>
    </section>
  );
}
