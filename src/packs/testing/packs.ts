import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { writeXlsx } from "hucre";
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

/** A .docx of paragraphs, given as text, and tables, given as rows. */
export function document(...blocks) {
  const paragraph = (text) =>
    `<w:p><w:r><w:t xml:space="preserve">${text.replaceAll("\t", "</w:t><w:tab/><w:t>")}</w:t></w:r></w:p>`;
  const cell = (text) => `<w:tc>${text.split("\n").map(paragraph).join("")}</w:tc>`;
  const table = (rows) =>
    `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;
  const body = blocks.map((block) => (Array.isArray(block) ? table(block) : paragraph(block)));
  return zip({
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body.join("")}</w:body></w:document>`,
  });
}

/** A workbook of sheets, each given as its rows. */
export function sheets(all) {
  return writeXlsx({ sheets: Object.entries(all).map(([name, rows]) => ({ name, rows })) });
}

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
