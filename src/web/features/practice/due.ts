import type { CalendarDate } from "../../../core/base/dates.ts";
import { planPractice } from "../../../core/modes/practice.ts";
import { database } from "../../data/database.ts";
import { packs } from "../../data/packs.ts";

/** Each pack that is being practised and has words for that day. */
export async function dueOn(date: CalendarDate): Promise<{ id: string; count: number }[]> {
  const counts = (await database("practice").all()).map(async (deck) => {
    const pack = await packs.get(deck.id);
    return {
      id: deck.id,
      count: pack ? planPractice(pack, deck, date).today.length : 0,
    };
  });
  return (await Promise.all(counts)).filter(({ count }) => count > 0);
}
