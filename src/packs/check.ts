import type { Language } from "../core/languages/language.ts";
import { hasKey, isLetter, normalise } from "../core/languages/letters.ts";
import { type Entry, MAX_HINT_LENGTH, suitsWheel } from "../core/words/pack.ts";
import { hasLetter, shorten, skip, tidy } from "./cells.ts";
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
/** What is left of an accented letter after a file was saved in the wrong encoding. */
const GARBLED = /\uFFFD|[ÃĂ][\u00A1-\u00BFŸ]|\p{L}[„”†›]\p{L}/u;

function toText(written: string): string {
  return tidy(written.replace(/[‘’‚´`ʼ′]/g, "'").replaceAll("\u200D", ""));
}

/** `capitals` is the text normalised. */
function findFault(
  text: string,
  capitals: string,
  language: Language,
): Pick<Skipped, "reason" | "letter"> | null {
  if (GARBLED.test(text)) return { reason: "garbled" };
  if (!hasLetter(text) || FORMULA_ERROR.test(text)) return { reason: "nothing-to-guess" };
  if (!suitsWheel({ text: capitals })) return { reason: "too-long" };
  const letter = [...capitals].find((sign) => !hasKey(sign, language) && isLetter(sign));
  return letter ? { reason: "no-key", letter } : null;
}

function toClue(written: string | undefined, length: number): string {
  const clue = written ? shorten(written, length) : "";
  return FORMULA_ERROR.test(clue) ? "" : clue;
}

/** Turns each draft into an entry or a skipped row. Checking its entries again changes nothing. */
export function checkEntries(drafts: readonly Draft[], language: Language): Checked {
  const entries = new Map<string, Entry>();
  const skipped: Skipped[] = [];
  // "Fruit" and "fruit" are one category, spelled as it was first.
  const categories = new Map<string, string>();
  for (const [index, draft] of drafts.entries()) {
    const text = toText(draft.text);
    const capitals = normalise(text, language);
    const row = {
      line: draft.line ?? index + 1,
      cells: [draft.text, draft.category ?? "", draft.hint ?? ""],
    };
    const fault = entries.has(capitals)
      ? { reason: "duplicate" as const }
      : findFault(text, capitals, language);
    if (fault) {
      skipped.push({ ...skip(row, fault.reason), ...fault });
      continue;
    }
    const written = toClue(draft.category, MAX_CATEGORY_LENGTH);
    const category = categories.get(written.toLowerCase()) ?? written;
    categories.set(written.toLowerCase(), category);
    const hint = toClue(draft.hint, MAX_HINT_LENGTH);
    const isCut = (kept: string, whole = ""): boolean => kept.endsWith("…") && kept !== tidy(whole);
    if (isCut(hint, draft.hint) || isCut(written, draft.category))
      skipped.push(skip(row, "shortened"));
    entries.set(capitals, {
      text,
      ...(category && { category }),
      ...(hint && { hint }),
      ...(hint && draft.unmasked && { unmasked: true }),
    });
  }
  return { entries: [...entries.values()], skipped };
}
