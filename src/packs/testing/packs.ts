import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { normalise } from "../../core/languages/letters.ts";
import { cluesOf } from "../../core/words/clues.ts";
import { readPack } from "../read.ts";

export function fixture(name) {
  return new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
}

export async function read(input, options) {
  const reading = await readPack(input, options);
  if ("failed" in reading) throw new Error(`The input was refused: ${reading.failed}`);
  return reading;
}

/** Each entry as it is played, "TEXT [category] (hint)", and each skipped row as "line reason". */
export function summarise({ entries, skipped, language = "de" }) {
  return [
    ...entries.map((entry) => {
      const { category, hint } = cluesOf(entry, language);
      const text = normalise(entry.text, language);
      return [text, category && `[${category}]`, hint && `(${hint})`].filter(Boolean).join(" ");
    }),
    ...skipped.map(({ line, reason }) => `${line} ${reason}`),
  ];
}

export function zip(files, level = 6) {
  const parts = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(parts), { level, mtime: "2024-01-01" });
}

const related = (type, target) =>
  `<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/></Relationships>`;

/** A workbook with one sheet, from the XML of its rows. */
export function workbook(rows, level = 6) {
  return zip(
    {
      "[Content_Types].xml": "<Types/>",
      "_rels/.rels": related("officeDocument", "xl/workbook.xml"),
      "xl/workbook.xml":
        '<workbook><sheets><sheet name="Words" sheetId="1" r:id="a"/></sheets></workbook>',
      "xl/_rels/workbook.xml.rels": related("worksheet", "worksheets/sheet1.xml"),
      "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    },
    level,
  );
}
