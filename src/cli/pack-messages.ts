import { MAX_JSON_DEPTH } from "../packs/limits.ts";
import type { ForeignKind, ReadProblem, Skipped, SkipReason } from "../packs/types.ts";

const FOREIGN: Record<ForeignKind, string> = {
  xls: "is an old, binary or password-protected Office file (.xls, .doc). Save it as .xlsx, .docx or CSV, without a password.",

  numbers: "is a Numbers or Pages file. Export it as .xlsx, CSV or plain text.",
  document:
    "is a kind of document that can't be read (.odt, .pptx, .rtf). Save it as .docx or plain text.",
  apkg: 'is an Anki package (.apkg). In Anki, export it as "Notes in Plain Text".',
  pdf: "is a PDF. Copy its words into a plain text file.",
  image: "is an image. Type its words into a plain text file.",
  markup: "is a web page or XML file. Save it as .xlsx, CSV or plain text.",
  archive: "is a compressed archive. Unpack it first.",
  binary: "is not a text file. Save the list as .xlsx, CSV or plain text in UTF-8.",
};

const REASONS: Record<SkipReason, string> = {
  duplicate: "a duplicate",
  "no-key": "a letter with no key",
  "nothing-to-guess": "nothing to guess",
  "too-long": "too long",
  garbled: "letters damaged by a wrong encoding",
  title: "a title or note",
  header: "column names",
  shortened: "kept, but without the end of its long hint or category",
  "other-sheet": "another sheet, which was not read",
};

export function count(number: number, one: string, many: string): string {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** The rest of a sentence that begins with the file's name. */
export function describeFailure(failure: ReadProblem): string {
  switch (failure.failed) {
    case "empty":
      return "is empty: it has no words.";
    case "unsupported":
      return FOREIGN[failure.kind];
    case "damaged-workbook":
      return "is a damaged or incomplete document, workbook or zip file. Save it again.";
    case "damaged-json":
      return "is not valid JSON. It may be cut off, or have a stray comma, quote or comment.";
    case "not-a-pack":
      return `is JSON, but has no list of words within ${MAX_JSON_DEPTH} levels.`;
    case "newer-version":
      return `is a pack of version ${failure.version}, which needs a newer Doedle.`;
    case "too-large":
      return `is too large: the limit is ${failure.megabytes} MB. Split the list.`;
    case "unpacks-too-large":
      return `is too large when unpacked: the limit is ${failure.megabytes} MB. Split it, or save it as CSV or plain text.`;
    case "too-many-entries":
      return `has too many entries: the limit is ${failure.limit.toLocaleString("en")}. Split the list.`;
    case "too-many-columns":
      return `has too many columns: the limit is ${failure.limit}. Put one entry in each row.`;
  }
}

export function describeSkip({ reason, letter, text }: Skipped): string {
  const detail = reason === "other-sheet" ? text : letter;
  return detail ? `${REASONS[reason]} (${detail})` : REASONS[reason];
}
