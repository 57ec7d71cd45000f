import { hasKey, isLetter, type Language, normalise } from "../core/letters.ts";
import { type Entry, MAX_HINT_LENGTH, suitsWheel } from "../core/words/pack.ts";
import { hasLetter, shorten, skip, tidy } from "./cells.ts";
import { maskClue } from "./clues.ts";
import { MAX_CATEGORY_LENGTH } from "./limits.ts";
import type { Skipped } from "./types.ts";

/** An entry as it was typed. Without a line, its place in the list is reported, counted from 1. */
export interface Draft extends Entry {
  readonly line?: number;
}

export interface Checked {
  readonly entries: Entry[];
  readonly skipped: Skipped[];
}

/** What a spreadsheet shows for a broken formula. */
const FORMULA_ERROR = /^#(N\/A|NV|I\/T|(NAME|NAVN)\?|(REF|VALUE|NUM|DIV\/0|BEZUG|WERT)!)$/;
/** What is left of ä, ö, ü, æ, ø or å after a file was saved in the wrong encoding. */
const GARBLED = /\uFFFD|A[¤¶¼¦¸¥]|\p{L}[„”†›]\p{L}/u;

function toText(written: string, language: Language): string {
  const plain = tidy(written.replace(/[‘’‚´`ʼ′]/g, "'").replaceAll("\u200D", ""));
  // Asterisks in pairs are Markdown's bold.
  return normalise(plain.includes("**") ? tidy(plain.replace(/\*{2,}/g, "")) : plain, language);
}

function findFault(text: string, language: Language): Pick<Skipped, "reason" | "letter"> | null {
  if (GARBLED.test(text)) return { reason: "garbled" };
  if (!hasLetter(text) || FORMULA_ERROR.test(text)) return { reason: "nothing-to-guess" };
  if (!suitsWheel({ text })) return { reason: "too-long" };
  const letter = [...text.replace(/[A-Z ]/g, "")].find(
    (character) => isLetter(character) && !hasKey(character, language),
  );
  return letter ? { reason: "no-key", letter } : null;
}

function toClue(written: string | undefined, text: string, length: number): string {
  const clue = written ? shorten(written, length) : "";
  if (!clue || FORMULA_ERROR.test(clue)) return "";
  const masked = maskClue(clue, text);
  return masked === clue || hasLetter(masked) ? masked : "";
}

export function isPlayable(written: string, language: Language): boolean {
  return findFault(toText(written, language), language) === null;
}

/** Turns each draft into an entry or a skipped row. Checking its entries again changes nothing. */
export function checkEntries(drafts: readonly Draft[], language: Language): Checked {
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  // "Fruit" and "fruit" are one category, spelled as it was first.
  const categories = new Map<string, string>();
  for (const [index, draft] of drafts.entries()) {
    const text = toText(draft.text, language);
    const fault = entries.has(text) ? { reason: "duplicate" as const } : findFault(text, language);
    if (fault) {
      const cells = draft.text ? [draft.text] : [draft.category ?? "", draft.hint ?? ""];
      skipped.push({ ...skip({ line: draft.line ?? index + 1, cells }, fault.reason), ...fault });
      continue;
    }
    const written = toClue(draft.category, text, MAX_CATEGORY_LENGTH);
    const category = categories.get(written.toLowerCase()) ?? written;
    categories.set(written.toLowerCase(), category);
    const hint = toClue(draft.hint, text, MAX_HINT_LENGTH);
    entries.set(text, { text, ...(category && { category }), ...(hint && { hint }) });
  }
  return { entries: [...entries.values()], skipped };
}
