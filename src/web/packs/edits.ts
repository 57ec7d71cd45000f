import { type Entry, MAX_HINT_LENGTH, type Pack } from "../../core/words/pack.ts";
import { shorten, tidy } from "../../packs/cells.ts";
import { checkEntries } from "../../packs/check.ts";
import { MAX_CATEGORY_LENGTH, MAX_ENTRIES } from "../../packs/limits.ts";
import type { SkipReason } from "../../packs/types.ts";

export type EditProblem =
  | { readonly problem: "skipped"; readonly reason: SkipReason; readonly letter?: string }
  | { readonly problem: "changed-elsewhere"; readonly now: Entry }
  | { readonly problem: "long-hint" | "long-category" | "full" | "gone" };

type Entries = Pick<Pack, "entries">;

export function isSame(one: Entry, other: Entry): boolean {
  const fields = ["text", "category", "hint"] as const;
  return fields.every((field) => (one[field] ?? "") === (other[field] ?? ""));
}

/** True if checking would blank out or drop a part of the hint or category. */
export function losesClue(typed: Entry, { language }: Pack): boolean {
  const [entry] = checkEntries([typed], language).entries;
  const differs = (field: "category" | "hint", length: number): boolean =>
    entry !== undefined && (entry[field] ?? "") !== shorten(typed[field] ?? "", length);
  return differs("category", MAX_CATEGORY_LENGTH) || differs("hint", MAX_HINT_LENGTH);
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
  const category = tidy(typed.category ?? "");
  if (category.length > MAX_CATEGORY_LENGTH) return { problem: "long-category" };

  const now = entries.find(({ text }) => text === before?.text);
  if (before && now && !isSame(now, before)) return { problem: "changed-elsewhere", now };
  const others = entries.filter((entry) => entry !== now);
  if (others.length >= MAX_ENTRIES) return { problem: "full" };

  const known = others.find((entry) => entry.category?.toLowerCase() === category.toLowerCase());
  const checked = checkEntries([{ ...typed, category: known?.category ?? category }], language);
  const [entry] = checked.entries;
  if (!entry || others.some(({ text }) => text === entry.text)) {
    const { reason = "duplicate", letter } = checked.skipped[0] ?? {};
    return { problem: "skipped", reason, letter };
  }
  return { entries: others.toSpliced(now ? entries.indexOf(now) : place, 0, entry) };
}

export function removeEntry({ entries }: Pack, entry: Entry): Entries {
  return { entries: entries.filter(({ text }) => text !== entry.text) };
}
