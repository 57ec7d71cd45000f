import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CalendarDate } from "../../core/daily/dates.ts";
import { FIRST_DAY } from "../../core/daily/schedule.ts";
import { commonText } from "../i18n/common.ts";
import { dailyText } from "../i18n/daily.ts";
import { formatDate } from "../i18n/dates.ts";
import { Calendar } from "../ui/Calendar.tsx";
import { Choice } from "../ui/fields.tsx";
import type { Days, Puzzle } from "./progress.ts";
import "../ui/marks.css";
import "./archive.css";

const MARKS = { new: undefined, won: "correct", started: "present", lost: "absent" } as const;

export function Archive(props: { today: CalendarDate; days: Record<Puzzle, Days> }): JSX.Element {
  const text = dailyText();
  const [puzzle, setPuzzle] = useState<Puzzle>("doedle");
  const day = (date: CalendarDate, number: number): JSX.Element => {
    const state = props.days[puzzle].get(date)?.state ?? "new";
    return (
      <a
        class="calendar-day"
        href={date === props.today ? `/daily/${puzzle}` : `/daily/${puzzle}?date=${date}`}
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
      <Choice<Puzzle>
        label={text.puzzle}
        value={puzzle}
        options={[
          ["doedle", "Doedle"],
          ["wheel", commonText().wheel],
        ]}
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
