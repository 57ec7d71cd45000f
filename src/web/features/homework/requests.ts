import { addDays, type CalendarDate, endOfDay, localDate } from "../../../core/base/dates.ts";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Due } from "../../../core/modes/homework/commands.ts";
import type { Api } from "../../../protocol/client.ts";
import type { Failure } from "../../../protocol/failure.ts";
import type { NewHomework } from "../../../protocol/schemas.ts";
import { keys, ownKey } from "../../data/keys.ts";
import { api } from "../../ui/remote/api.ts";

export function dueOn(date: CalendarDate): Due {
  return { date, at: endOfDay(date) };
}

export function inAWeek(): Due {
  return dueOn(addDays(localDate(Date.now()), 7));
}

export function assign(homework: NewHomework): Promise<{ code: string } | Failure> {
  return api(ownKey()).homework.create(homework);
}

const keyOf = new Map<string, string>();

/** Asks with whichever of this browser's keys owns the homework. */
export async function asTeacher<Result extends object>(
  code: string,
  ask: (api: Api["homework"]) => Promise<Result | Failure>,
): Promise<Result | Failure> {
  const [first, ...others] = keyOf.has(code) ? [keyOf.get(code)] : keys();
  let result = await ask(api(first).homework);
  for (const key of others) {
    if (!isRefusal(result) || result.refused !== "not-teacher") break;
    result = await ask(api(key).homework);
    if (key && !isRefusal(result)) keyOf.set(code, key);
  }
  return result;
}
