import type { Language } from "../languages/language.ts";
import type { ReadWordFile } from "./files.ts";
import type { Entry, EntryDetails } from "./pack.ts";

export interface Phrase {
  readonly text: string;
  readonly category: string;
  readonly alsoIn?: readonly string[];
  readonly hint?: string;
  /** The hint as it was written, for when the phrase is over. */
  readonly meaning?: string;
  /** The entry as its pack has it, if that is more than the text on the board. */
  readonly spelling?: string;
  /** What else solves it. */
  readonly also?: readonly string[];
  readonly details?: EntryDetails;
}

export function entryOfPhrase(phrase: Partial<Phrase> & Pick<Phrase, "text">): Entry {
  const { text, spelling = text, meaning, category, details } = phrase;
  return { ...details, text: spelling, hint: meaning, category };
}

/** Two meanings of one word are two phrases. */
export function idOfPhrase({ text, spelling = text, details }: Phrase): string {
  return details?.id ?? spelling;
}

/** Phrases stand one to a line, under a `[Category]` heading. */
export function parsePhrases(text: string): Phrase[] {
  let category = "";
  const phrases: Phrase[] = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.startsWith("[")) category = line.slice(1, -1);
    else if (line && !line.startsWith("#")) phrases.push({ text: line, category });
  }
  return phrases;
}

/** The sample has a few phrases of each category: enough for a first game, at a tenth of the size. */
export async function loadPhrases(
  read: ReadWordFile,
  language: Language,
  sample = false,
): Promise<Phrase[]> {
  return parsePhrases(await read(`${language}/phrases${sample ? "-sample" : ""}.txt`));
}
