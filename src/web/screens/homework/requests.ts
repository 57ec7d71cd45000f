import { addDays, type CalendarDate, endOfDay, localDate } from "../../../core/daily/dates.ts";
import { isRefusal } from "../../../core/engine/refusal.ts";
import type { Due } from "../../../core/homework/homework.ts";
import type { Failure } from "../../../protocol/api.ts";
import type { HomeworkApi } from "../../../protocol/homework.ts";
import { homeworkApi, type NewHomework } from "../../../protocol/homework.ts";
import { keys, ownKey } from "../../storage/keys.ts";

export function dueOn(date: CalendarDate): Due {
  return { date, at: endOfDay(date) };
}

export function inAWeek(): Due {
  return dueOn(addDays(localDate(Date.now()), 7));
}

export function assign(homework: NewHomework): Promise<{ code: string } | Failure> {
  return homeworkApi(location.origin, ownKey()).create(homework);
}

const keyOf = new Map<string, string>();

/** Asks with whichever of this browser's keys owns the homework. */
export async function asTeacher<Result extends object>(
  code: string,
  ask: (api: HomeworkApi) => Promise<Result | Failure>,
): Promise<Result | Failure> {
  const [first, ...others] = keyOf.has(code) ? [keyOf.get(code)] : keys();
  let result = await ask(homeworkApi(location.origin, first));
  for (const key of others) {
    if (!isRefusal(result) || result.refused !== "not-teacher") break;
    result = await ask(homeworkApi(location.origin, key));
    if (key && !isRefusal(result)) keyOf.set(code, key);
  }
  return result;
}
