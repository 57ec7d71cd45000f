import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { readPack } from "../read.ts";

export function fixture(name) {
  return new Uint8Array(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));
}

export function read(input, options) {
  const reading = readPack(input, options);
  if ("failed" in reading) throw new Error(`The input was refused: ${reading.failed}`);
  return reading;
}

/** Each entry as "TEXT [category] (hint)", and each skipped row as "line reason". */
export function summarise({ entries, skipped }) {
  return [
    ...entries.map(({ text, category, hint }) =>
      [text, category && `[${category}]`, hint && `(${hint})`].filter(Boolean).join(" "),
    ),
    ...skipped.map(({ line, reason }) => `${line} ${reason}`),
  ];
}

export function zip(files, level = 6) {
  const parts = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  return zipSync(Object.fromEntries(parts), { level, mtime: "2024-01-01" });
}

/** A workbook with one sheet, from the XML of its rows. */
export function workbook(rows, level = 6) {
  return zip(
    {
      "xl/workbook.xml": '<workbook><sheets><sheet name="Words" r:id="a"/></sheets></workbook>',
      "xl/_rels/workbook.xml.rels": '<Relationship Id="a" Target="worksheets/sheet1.xml"/>',
      "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    },
    level,
  );
}
