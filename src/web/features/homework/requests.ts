import { addDays, type CalendarDate, endOfDay, localDate } from "../../../core/base/dates.ts";
import type { Due } from "../../../core/modes/homework/commands.ts";
import type { Failure } from "../../../protocol/failure.ts";
import type { NewHomework } from "../../../protocol/schemas.ts";
import { api } from "../../ui/remote/api.ts";

export function dueOn(date: CalendarDate): Due {
  return { date, at: endOfDay(date) };
}

export function inAWeek(): Due {
  return dueOn(addDays(localDate(Date.now()), 7));
}

export function assign(homework: NewHomework): Promise<{ code: string } | Failure> {
  return api().homework.create(homework);
}
