// A language's file has two parts, so that a page is sent only the one that play needs.

/** What it takes to play a word of the language. */
export interface LanguageFacts {
  /** Row by row. Every letter is one UTF-16 unit, so a normalised word can be indexed like an array. */
  readonly keys: readonly string[];
  /**
   * The files of accepted guesses, if not "guesses" and "guesses-own". Sources whose licences don't
   * mix ship apart. The first has no proper names, and is the only one that bots play from.
   */
  readonly guessSources?: readonly string[];
  /** A pattern, with the markers of an infinitive or a reflexive verb, which stand in the same place. */
  readonly articles: string;
  /** Each line has the endings that one stem can take, without accents. "-" is no ending. */
  readonly endings: readonly string[];
}

/** In order of precedence: "Example translation" is an example, and "Word class" no word. */
export const MEANINGS = [
  "example",
  "hint",
  "meaning",
  "category",
  "other",
  "text",
  "side",
] as const;
export type Meaning = (typeof MEANINGS)[number];

/** What it takes to read a list in the language. */
export interface ListFacts {
  /** Letters and spellings that are common in it. They tell a list too short for statistics. */
  readonly telltales: RegExp;
  /** Word, category and hint. */
  readonly csvHeader: readonly string[];
  /** Patterns for column names. A "side" of a card may hold either the word or its hint. */
  readonly columns: Readonly<Record<Meaning, string>>;
}
