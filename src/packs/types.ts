import type { Language } from "../core/languages/language.ts";
import type { Commas, Entry } from "../core/words/pack.ts";

type Format = "text" | "anki" | "workbook" | "json" | "document" | "glossary";
export type Role = "text" | "category" | "hint" | "ignore";

/** One way to cut a file into rows. */
export interface Cut {
  /** Any text, or "pair" for a line's first dash, colon or equals sign, "bracket", "gap" or "none". */
  readonly separator: string;
  /**
   * An entry is a row, a cell, or two lines, of which the second is its hint. "cards" are rows that
   * stand on one line with semicolons between them.
   */
  readonly shape: "rows" | "cells" | "alternate" | "cards";
}

export type ForeignKind =
  "xls" | "numbers" | "document" | "apkg" | "pdf" | "image" | "markup" | "archive" | "binary";

export type ReadProblem =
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
  | "other-sheet"
  /** The row is an entry too, but without the end of its hint or category. */
  | "shortened";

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
  /** The heading that it stands under. */
  readonly heading?: string;
  /** What our own JSON says of the entry beside its cells. */
  readonly more?: Omit<Entry, "text">;
}

/** What every kind of file is turned into before its columns are given a meaning. */
export interface Table {
  readonly format: Format;
  /** No row is empty, and none ends in an empty cell. */
  readonly rows: readonly Row[];
  /** Lines that the file marks as headings, each as one cell. */
  readonly headings?: readonly Row[];
  readonly skipped?: readonly Skipped[];
  readonly cut?: Cut;
  readonly title?: string;
  readonly language?: Language;
  /** Column names that the format states apart from its rows. */
  readonly names?: readonly string[];
  /** Column roles that the format fixes. */
  readonly roles?: readonly (Role | undefined)[];
  /** The name of its sheet or column, where it is one of several tables. */
  readonly section?: string;
  /** The sheets that are read together. */
  readonly parts?: readonly Pick<Table, "section" | "rows">[];
  readonly sheets?: readonly string[];
  readonly sheet?: string;
}

/** A file that can be cut into rows in several ways. */
export interface Source {
  /** The likeliest first. */
  readonly cuts: readonly [Cut, ...Cut[]];
  /** A sample is the file's start. */
  table(cut: Cut, sample: boolean): Table;
}

/** Whatever is left out is detected. */
export interface ReadOptions extends Partial<Cut> {
  /** A pack in our own JSON states its language, and keeps it. */
  readonly language?: Language;
  readonly columns?: readonly Role[];
  readonly header?: boolean;
  readonly sheet?: string;
  readonly encoding?: string;
  /** So many lines at the top are no part of the list. */
  readonly skipLines?: number;
}

/** What has been put right in a preview. The changes of an entry stand under its text and hint as they were read. */
export interface Corrections {
  readonly commas?: Commas;
  readonly entries?: Readonly<Record<string, Partial<Entry>>>;
}

/** A cut, with its first entries. */
export interface Taste {
  readonly cut: Cut;
  readonly entries: readonly Entry[];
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
  readonly cut?: Cut;
  /** The ways to cut it that give different entries, the likeliest first. */
  readonly choices?: readonly Taste[];
  readonly title?: string;
  /** The column names, if the file has any. */
  readonly header?: readonly string[];
  readonly columns: readonly Role[];
  /** For each of `columns`, its first cells that hold anything. */
  readonly samples: readonly (readonly string[])[];
  /** A workbook's sheets that hold anything, and the one that was read if it was only one. */
  readonly sheets?: readonly string[];
  readonly sheet?: string;
}
