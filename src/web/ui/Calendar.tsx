import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { addDays, type CalendarDate, startOfMonth, weeksOf } from "../../core/base/dates.ts";
import { formatDate } from "../locales/dates.ts";
import { calendarText } from "../locales/home.ts";
import { Icon } from "./Icon.tsx";
import "./calendar.css";

const A_MONDAY = "2024-01-01";

interface CalendarProps {
  first: CalendarDate;
  today: CalendarDate;
  /** Draws a date from `first` to `today`, as an element of class "calendar-day". */
  day: (date: CalendarDate, number: number) => ComponentChildren;
}

/** A month at a time. */
export function Calendar({ first, today, day }: CalendarProps): JSX.Element {
  const text = calendarText();
  const id = useId();
  const [chosen, choose] = useState<CalendarDate | null>(null);
  const month = startOfMonth(chosen ?? today);

  // Unlike a disabled button, this one keeps the focus when the last month is reached.
  const step = (name: keyof typeof text, to: CalendarDate): JSX.Element => {
    const possible = to >= first && startOfMonth(to) <= today;
    return (
      <button
        type="button"
        class={`icon-button calendar-${name}`}
        aria-label={text[name]}
        data-repeats
        aria-disabled={!possible}
        onClick={() => possible && choose(to)}
      >
        <Icon name="back" />
      </button>
    );
  };
  const cell = (date: CalendarDate): ComponentChildren => {
    const number = Number(date.slice(8));
    return date >= first && date <= today ? day(date, number) : <span class="muted">{number}</span>;
  };

  return (
    <div class="calendar">
      <div class="calendar-head">
        {step("previous", addDays(month, -1))}
        <h3 id={id} aria-live="polite">
          {formatDate(month, "month")}
        </h3>
        {step("next", addDays(month, 31))}
      </div>
      <table aria-labelledby={id}>
        <thead>
          <tr>
            {Array.from({ length: 7 }, (_, index) => (
              <th key={index} scope="col">
                {formatDate(addDays(A_MONDAY, index), "weekday").slice(0, 3)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week, row) => (
            <tr key={row}>
              {week.map((date, column) => (
                <td key={column} aria-current={date === today ? "date" : undefined}>
                  {date && cell(date)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
