import { Command, InvalidArgumentError, Option } from "commander";
import { GAMES } from "../core/games/list.ts";
import type { Language } from "../core/languages/language.ts";
import { normalise } from "../core/languages/letters.ts";
import { PACK_LANGUAGES } from "../core/languages/pack-languages.ts";
import { partsOf, withArticle } from "../core/words/answers.ts";
import { cluesOf, maskClue } from "../core/words/clues.ts";
import type { Entry } from "../core/words/pack.ts";
import { shorten, tidy } from "../packs/cells.ts";
import { readPack } from "../packs/read.ts";
import type { Reading } from "../packs/types.ts";
import { readListFile } from "./list-file.ts";
import { count, describeFailure, describeSkip } from "./pack-messages.ts";

const SHOWN_ENTRIES = 10;

interface Flags {
  readonly language?: Language;
  readonly json?: boolean;
}

/** The reading, or the rest of a sentence that says why there is nothing to play. */
async function readFile(file: string, language?: Language): Promise<Reading | string> {
  const bytes = await readListFile(file);
  if (typeof bytes === "string") return bytes;
  const reading = await readPack(bytes, { language });
  if ("failed" in reading) return describeFailure(reading);
  if (reading.entries.length > 0) return reading;
  const { skipped } = reading;
  const first = skipped.find(({ reason }) => !/title|header|sheet/.test(reason)) ?? skipped[0];
  if (!first) return "has nothing playable: it has column names or a title, but no words.";
  const rows = count(skipped.length, "row", "rows");
  return `has nothing playable: ${rows} skipped, such as line ${first.line}: ${describeSkip(first)}.`;
}

/** The columns that hold text which is in no entry. */
function unusedColumns({
  columns,
  header,
  samples,
}: Reading): { column: number; name: string; sample: readonly string[] }[] {
  return samples
    .map((sample, at) => ({ column: at + 1, name: tidy(header?.[at] ?? ""), sample }))
    .filter(({ sample }, at) => columns[at] === "ignore" && sample.length > 0);
}

/** The entry as it is played, and beside that its spelling. */
function asPlayed(entry: Entry, language: Language): object {
  const { category, hint } = cluesOf(entry, language);
  const { answers, note } = partsOf(entry, language);
  return {
    text: normalise(entry.text, language),
    spelling: entry.text,
    answers: [...new Set(answers.map(({ word }) => word))],
    article: answers[0].article,
    note,
    ...(category && { category }),
    ...(hint && { hint }),
  };
}

function describeEntry(entry: Entry, language: Language): string {
  const { category, hint } = cluesOf(entry, language);
  const { answers, note } = partsOf(entry, language);
  const typed = answers.map((answer) => normalise(withArticle(answer), language)).join(" or ");
  const categories = [category, ...(entry.alsoIn ?? [])].join(", ");
  return [`  ${typed}`, note && `(${note})`, categories && `[${categories}]`, hint && `- ${hint}`]
    .filter(Boolean)
    .join(" ");
}

function toJson(reading: Reading): string {
  const { language, entries, skipped } = reading;
  const unused = unusedColumns(reading);
  return JSON.stringify({
    language,
    entries: entries.flatMap((entry) =>
      [entry.category, ...(entry.alsoIn ?? [])].map((category) =>
        asPlayed({ ...entry, category }, language),
      ),
    ),
    skipped: skipped.map((row) => ({ line: row.line, reason: describeSkip(row) })),
    ...(unused.length > 0 && { unused }),
  });
}

function toReport(reading: Reading): string {
  const { entries, skipped, language, columns, header } = reading;
  const [forDoedle = 0, forWheel = 0] = GAMES.map(
    (game) => entries.filter((entry) => game.suits(entry, language)).length,
  );
  const spellOnly = entries.length - forWheel;
  const masked = entries.filter(
    (entry) =>
      !entry.unmasked && maskClue(entry.hint ?? "", entry, language) !== (entry.hint ?? ""),
  );
  const other = reading.choices?.[1]?.entries.map(({ text, hint }) =>
    hint ? `${text} - ${hint}` : text,
  );
  const roles = columns.map((role, at) => `${tidy(header?.[at] ?? "") || at + 1} = ${role}`);
  const source = [
    reading.format,
    reading.encoding,
    reading.sheet && `sheet ${tidy(reading.sheet)}`,
  ];
  return [
    ...(reading.title ? [`Title: ${reading.title}`] : []),
    `Read as: ${source.filter(Boolean).join(", ")}`,
    `Language: ${language}`,
    `Columns: ${roles.join(", ")}`,
    `${count(forWheel, "entry", "entries")} for Wheel, ${forDoedle.toLocaleString("en")} of them also for Doedle:`,
    ...entries.slice(0, SHOWN_ENTRIES).map((entry) => describeEntry(entry, language)),
    ...(entries.length > SHOWN_ENTRIES ? ["  … (--json lists them all)"] : []),
    ...(spellOnly > 0 ? [`${count(spellOnly, "entry is", "entries are")} for Spell only.`] : []),
    ...(masked.length > 0
      ? [
          `${count(masked.length, "hint holds its", "hints hold their")} word, which is masked in play.`,
        ]
      : []),
    ...(other?.length ? [`It could also be read as: ${other.map(tidy).join(" / ")}`] : []),
    ...unusedColumns(reading).map(
      ({ column, name, sample }) =>
        `Column ${name || column} is not used: ${sample.map((cell) => shorten(cell, 30)).join(" · ")}`,
    ),
    `${count(skipped.length, "row", "rows")} skipped${skipped.length > 0 ? ":" : "."}`,
    ...skipped.map((row) =>
      row.reason === "other-sheet"
        ? `  ${describeSkip(row)}`
        : `  line ${row.line}, ${describeSkip(row)}: ${row.text}`,
    ),
  ].join("\n");
}

async function check(file: string, flags: Flags): Promise<void> {
  const reading = await readFile(file, flags.language);
  if (typeof reading === "string") {
    console.error(`${file} ${reading}`);
    process.exitCode = 1;
    return;
  }
  // The process ends by itself, since process.exit would cut off output to a pipe.
  console.log(flags.json ? toJson(reading) : toReport(reading));
}

function toLanguage(code: string): Language {
  if (PACK_LANGUAGES.includes(code)) return code;
  throw new InvalidArgumentError("Give a language's code, such as en, de or la.");
}

export function packCommand(): Command {
  const pack = new Command("pack").description("work with your own word lists");
  pack
    .command("check")
    .description("read a word list and report its entries and skipped rows")
    .argument(
      "<file>",
      "CSV, TSV, plain text, a flash-card export, .xlsx, .ods, .docx, a Moodle glossary or JSON",
    )
    .addOption(
      new Option(
        "--language <code>",
        "language of the words, such as es or la (default: detected)",
      ).argParser(toLanguage),
    )
    .option("--json", "print the entries and skipped rows as JSON")
    .action(check);
  return pack;
}
