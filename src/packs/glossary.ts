import { decodeXML } from "entities/decode";
import { MAX_CELL_LENGTH } from "./limits.ts";
import { plainText } from "./markup.ts";
import type { Table } from "./types.ts";

function fieldOf(xml: string, name: string): string {
  const text = xml.split(`<${name}>`, 2)[1]?.split(`</${name}>`, 1)[0] ?? "";
  const literal = /^\s*<!\[CDATA\[(.*)\]\]>\s*$/s.exec(text)?.[1];
  return plainText((literal ?? decodeXML(text)).slice(0, MAX_CELL_LENGTH)).trim();
}

/** Moodle's export of a glossary. Undefined for any other text. */
export function readGlossary(xml: string): Table | undefined {
  if (!/^\s*(<\?xml[^>]*>\s*)?<GLOSSARY>/.test(xml)) return undefined;
  const [head = "", ...entries] = xml.split("<ENTRY>");
  let line = head.split("\n").length;
  const rows = entries.map((entry) => {
    const row = {
      line,
      cells: ["CONCEPT", "NAME", "DEFINITION"].map((name) => fieldOf(entry, name)),
    };
    line += entry.split("\n").length - 1;
    return row;
  });
  return {
    format: "glossary",
    title: fieldOf(head, "NAME"),
    names: ["Term", "Category", "Definition"],
    rows,
  };
}
