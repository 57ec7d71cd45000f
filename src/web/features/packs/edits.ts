import type { Language } from "../../../core/languages/language.ts";
import { partsOf, withArticle } from "../../../core/words/answers.ts";
import { cluesOf, maskClue } from "../../../core/words/clues.ts";
import {
  type Commas,
  categoriesOfEntry,
  detailsOf,
  type Entry,
  identityOf,
  idOf,
  MAX_HINT_LENGTH,
  type Pack,
  withCategories,
} from "../../../core/words/pack.ts";
import { tidy } from "../../../packs/cells.ts";
import { checkEntries } from "../../../packs/check.ts";
import { MAX_CATEGORY_LENGTH, MAX_ENTRIES } from "../../../packs/limits.ts";
import type { Skipped, SkipReason } from "../../../packs/types.ts";
import { randomId } from "../../data/id.ts";
import { canonical } from "../../data/merges.ts";

export type EditProblem =
  | { readonly problem: "skipped"; readonly reason: SkipReason; readonly letter?: string }
  | {
      readonly problem: "would-lose";
      readonly entry: string;
      readonly count: number;
      readonly reason: SkipReason;
      readonly letter?: string;
    }
  | { readonly problem: "changed-elsewhere"; readonly now: Entry }
  | { readonly problem: "long-hint" | "long-category" | "full" | "gone" };

type Entries = Pick<Pack, "entries">;

export function isSame(one: Entry, other: Entry): boolean {
  const print = (entry: Entry): string =>
    canonical([entry.text, entry.hint || "", categoriesOfEntry(entry), detailsOf(entry)]);
  return print(one) === print(other);
}

/** The hint as players get it, if the word has to be blanked out of it. It is empty if nothing is left. */
export function maskedHint(entry: Entry, language: Language): string | null {
  const { hint = "" } = entry;
  if (maskClue(hint, entry, language) === hint) return null;
  return cluesOf({ ...entry, unmasked: false }, language).hint;
}

/** A new spelling is read afresh. Further answers that were added by hand stay. */
export function respelled(entry: Entry, text: string, language: Language): Entry {
  const plain = { ...entry, answers: undefined, note: undefined };
  const read = partsOf(plain, language).answers.map(withArticle);
  const added =
    entry.answers?.slice(1).filter((answer) => !read.includes(withArticle(answer))) ?? [];
  const { answers, note } = partsOf({ ...plain, text }, language);
  return { ...plain, text, ...(added.length > 0 && { answers: [...answers, ...added], note }) };
}

/** For each entry whose commas can be taken in several ways. */
export function withCommas(
  entries: readonly Entry[],
  language: Language,
  commas?: Commas,
): Entry[] {
  return entries.map((entry) =>
    commas && partsOf(entry, language).commas ? { ...entry, commas } : entry,
  );
}

export function restoreCommas({ entries }: Pack, before: Pack): Entries {
  const known = new Map(before.entries.map((entry) => [idOf(entry), entry.commas]));
  return { entries: entries.map((entry) => ({ ...entry, commas: known.get(idOf(entry)) })) };
}

/** All entries in another language, unless one of them would be lost to it. */
export function inLanguage(
  entries: readonly Entry[],
  language: Language,
): Omit<Pack, "name"> | EditProblem {
  // Without their categories, two that become one are reported rather than joined.
  const checked = checkEntries(
    entries.map((entry) => withCategories(entry, [])),
    language,
  );
  const [lost] = checked.skipped;
  if (!lost) return { language, entries: checkEntries(entries, language).entries };
  return {
    problem: "would-lose",
    entry: lost.text,
    count: checked.skipped.length,
    reason: lost.reason,
    letter: lost.letter,
  };
}

/** The other side is another word to learn, so it has another id, and swapping back restores the first. */
export function swapSides(entries: readonly Entry[]): Entry[] {
  return entries.map((entry) => {
    const { text, hint, commas, answers, note, ...rest } = entry;
    const id = idOf(entry);
    const otherId = id.startsWith("~") ? id.slice(1) : `~${id}`;
    return hint ? { ...rest, id: otherId, text: hint, hint: text } : entry;
  });
}

/** A swap leaves out the answers that were set by hand, so undoing it takes them from `before`. */
export function swapBack({ entries }: Pack, before: Pack): Omit<Pack, "name"> | EditProblem {
  const { language } = before;
  const known = new Map(before.entries.map((entry) => [identityOf(entry, language), entry]));
  const restored = swapSides(entries).map(
    (entry) => known.get(identityOf(entry, language)) ?? entry,
  );
  return inLanguage(restored, language);
}

/** Checks what was typed, and puts it in the place of `before`, or else at `place`. */
export function putEntry(
  { entries, language }: Pack,
  typed: Entry,
  before?: Entry,
  place = 0,
): Entries | EditProblem {
  // A file's long clues are shortened, but a writer can do that better.
  if (tidy(typed.hint ?? "").length > MAX_HINT_LENGTH) return { problem: "long-hint" };
  const given = [typed.category ?? "", ...(typed.alsoIn ?? [])].map(tidy);
  if (given.some(({ length }) => length > MAX_CATEGORY_LENGTH)) return { problem: "long-category" };

  // Two devices may each add a meaning of one word, so a new entry's text is not its id.
  const id = before ? idOf(before) : randomId().slice(0, 12);
  const now = entries.find((entry) => idOf(entry) === id);
  if (before && now && !isSame(now, before)) return { problem: "changed-elsewhere", now };
  const others = entries.filter((entry) => entry !== now);
  const known = new Map(
    others.flatMap(categoriesOfEntry).map((name) => [name.toLowerCase(), name]),
  );
  const categories = given.map((name) => known.get(name.toLowerCase()) ?? name);
  const checked = checkEntries([withCategories({ ...typed, id }, categories)], language);
  const [entry] = checked.entries;
  if (!entry) return { problem: "skipped", ...(checked.skipped[0] as Skipped) };

  const twin = others.find((other) => identityOf(other, language) === identityOf(entry, language));
  if (twin) {
    const joined = withCategories(twin, [...categoriesOfEntry(twin), ...categoriesOfEntry(entry)]);
    if (before || isSame(joined, twin)) return { problem: "skipped", reason: "duplicate" };
    return { entries: entries.with(entries.indexOf(twin), joined) };
  }
  if (others.length >= MAX_ENTRIES) return { problem: "full" };
  return { entries: others.toSpliced(now ? entries.indexOf(now) : place, 0, entry) };
}

export function removeEntry({ entries }: Pack, entry: Entry): Entries {
  return { entries: entries.filter((other) => idOf(other) !== idOf(entry)) };
}

/** Puts a removed entry back as it stood in `before`, and in the place that it had there. */
export function restoreEntry(pack: Pack, before: Pack, removed: Entry): Entries | EditProblem {
  const place = before.entries.findIndex((entry) => idOf(entry) === idOf(removed));
  const entry = before.entries[place];
  return entry ? putEntry(pack, entry, entry, place) : { entries: pack.entries };
}
