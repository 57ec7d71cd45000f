import { addDays, type CalendarDate, endOfDay, localDate } from "../../../core/base/dates.ts";
import type { Due } from "../../../core/modes/homework/commands.ts";

export function dueOn(date: CalendarDate): Due {
  return { date, at: endOfDay(date) };
}

export function inAWeek(): Due {
  return dueOn(addDays(localDate(Date.now()), 7));
}
