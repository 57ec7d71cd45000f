import type { CalendarDate } from "../../../core/base/dates.ts";
import { database } from "../../data/database.ts";

/** How many words are due in all, and where the first of them are practised. */
export async function practiceDue(
  today: CalendarDate,
): Promise<{ href: string; count: number } | undefined> {
  // Working it out takes the rules of a game, which most home pages never need.
  const hasDecks = (await database("practice").all()).length > 0;
  const due = hasDecks ? await (await import("./due.ts")).dueOn(today) : [];
  const count = due.reduce((sum, pack) => sum + pack.count, 0);
  return due[0] && { href: `/practice?pack=${encodeURIComponent(due[0].id)}`, count };
}
