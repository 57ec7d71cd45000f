import type { CalendarDate } from "../../../core/base/dates.ts";
import { planPractice } from "../../../core/modes/practice.ts";
import { database } from "../../data/database.ts";
import { categoriesOf, partOf } from "../../data/pack-play.ts";
import { practiceGameOf } from "../../data/pack-rules.ts";
import { packs } from "../../data/packs.ts";

/**
 * Each pack that is being practised and has words for that day. Where one category was practised last,
 * it stands for the pack, unless only words of other categories are due.
 */
export async function dueOn(date: CalendarDate): Promise<{ id: string; count: number }[]> {
  const counts = (await database("practice").all()).map(async (deck) => {
    const pack = await packs.get(deck.id);
    if (!pack) return [];
    const category = categoriesOf(pack).find((name) => name === deck.category) ?? "";
    const part = partOf(pack, category);
    const [own, whole] = [part, pack].map((each) =>
      planPractice(practiceGameOf(pack.id), each, deck, date),
    );
    if (own?.today.length) return { id: part.id, count: own.today.length };
    return whole?.next && whole.next <= date ? { id: pack.id, count: whole.today.length } : [];
  });
  return (await Promise.all(counts)).flat();
}
