import type { Language } from "../core/letters.ts";
import type { Entry } from "../core/words/pack.ts";

export type Format = "csv" | "lines" | "list" | "anki" | "xlsx" | "json";
export type Role = "text" | "category" | "hint" | "ignore";
/** "pair" is the first dash, colon or equals sign of a line; with "none" a line is one entry. */
export type Separator = "\t" | ";" | "|" | "," | ":" | " " | "pair" | "none";

export type ForeignKind =
  | "xls"
  | "ods"
  | "numbers"
  | "document"
  | "apkg"
  | "pdf"
  | "image"
  | "markup"
  | "archive"
  | "binary";

export type Failure =
  | { readonly failed: "empty" | "damaged-workbook" | "damaged-json" | "not-a-pack" }
  | { readonly failed: "unsupported"; readonly kind: ForeignKind }
  | { readonly failed: "newer-version"; readonly version: number }
  | { readonly failed: "too-large" | "unpacks-too-large"; readonly megabytes: number }
  | { readonly failed: "too-many-entries" | "too-many-columns"; readonly limit: number };

export type SkipReason =
  | "duplicate"
  | "no-key"
  | "nothing-to-guess"
  | "too-long"
  | "garbled"
  | "title"
  | "header"
  | "other-sheet";

export interface Skipped {
  readonly line: number;
  readonly reason: SkipReason;
  /** The row as it was written, shortened. For "other-sheet" it is the sheet's name. */
  readonly text: string;
  /** For "no-key", the letter that can't be typed. */
  readonly letter?: string;
}

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** What every kind of file is turned into before its columns are given a meaning. */
export interface Table {
  readonly format: Format;
  /** No row is empty, and none ends in an empty cell. */
  readonly rows: readonly Row[];
  readonly skipped?: readonly Skipped[];
  readonly encoding?: string;
  readonly separator?: Separator;
  readonly title?: string;
  readonly language?: Language;
  /** Column names that the format states apart from its rows. */
  readonly names?: readonly string[];
  /** Column roles that the format fixes. */
  readonly roles?: readonly (Role | undefined)[];
  readonly sheets?: readonly string[];
  readonly sheet?: string;
}

/** Whatever is left out is detected. */
export interface ReadOptions {
  /** A pack in our own JSON states its language, and keeps it. */
  readonly language?: Language;
  readonly columns?: readonly Role[];
  readonly header?: boolean;
  readonly separator?: Separator;
  readonly sheet?: string;
  /** Makes "Tisch" of "der Tisch". */
  readonly dropArticles?: boolean;
}

export interface Reading {
  /** May be empty, so that a preview can still offer other columns. */
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  readonly language: Language;
  /** The file states its language, so no other can be chosen. */
  readonly languageFixed?: boolean;
  readonly format: Format;
  /** Absent for a workbook and for pasted text. */
  readonly encoding?: string;
  readonly separator?: Separator;
  readonly title?: string;
  /** The column names, if the file has any. */
  readonly header?: readonly string[];
  readonly columns: readonly Role[];
  /** The first rows below the header, with one cell for each of `columns`. */
  readonly sample: readonly Row[];
  /** A workbook's sheets that hold anything, and the one that was read. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
  /** Whether `dropArticles` would change any entry. */
  readonly hasArticles: boolean;
}
