import type { Language } from "../../../core/languages/language.ts";
import { normalise } from "../../../core/languages/letters.ts";
import { maskClue } from "../../../core/words/clues.ts";
import { type Entry, MAX_HINT_LENGTH, type Pack } from "../../../core/words/pack.ts";
import { tidy } from "../../../packs/cells.ts";
import { checkEntries } from "../../../packs/check.ts";
import { MAX_CATEGORY_LENGTH, MAX_ENTRIES } from "../../../packs/limits.ts";
import type { SkipReason } from "../../../packs/types.ts";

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
  const fields = ["text", "category", "hint", "unmasked"] as const;
  return fields.every((field) => (one[field] || "") === (other[field] || ""));
}

/** The hint as players get it, if the word has to be blanked out of it. */
export function maskedHint({ text, hint = "" }: Entry, language: Language): string | null {
  const masked = maskClue(hint, text, language);
  return masked === hint ? null : masked;
}

/** All entries in another language, unless one of them would be lost to it. */
export function inLanguage(
  entries: readonly Entry[],
  language: Language,
): Omit<Pack, "name"> | EditProblem {
  const checked = checkEntries(entries, language);
  const [lost] = checked.skipped;
  if (!lost) return { language, entries: checked.entries };
  return {
    problem: "would-lose",
    entry: lost.text,
    count: checked.skipped.length,
    reason: lost.reason,
    letter: lost.letter,
  };
}

export function swapSides(entries: readonly Entry[]): Entry[] {
  return entries.map((entry) =>
    entry.hint ? { ...entry, text: entry.hint, hint: entry.text } : entry,
  );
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
  const capitals = normalise(entry?.text ?? "", language);
  if (!entry || others.some(({ text }) => normalise(text, language) === capitals)) {
    const { reason = "duplicate", letter } = checked.skipped[0] ?? {};
    return { problem: "skipped", reason, letter };
  }
  return { entries: others.toSpliced(now ? entries.indexOf(now) : place, 0, entry) };
}

export function removeEntry({ entries }: Pack, entry: Entry): Entries {
  return { entries: entries.filter(({ text }) => text !== entry.text) };
}
