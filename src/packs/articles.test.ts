import { expect, test } from "vitest";
import { readPack } from "./read.ts";

test.each([
  ["de", "der Tisch", "TISCH"],
  ["de", "Der Stuhl, -e", "STUHL"],
  ["de", "die Küche (-n)", "KÜCHE"],
  ["de", "sich freuen", "FREUEN"],
  ["de", "das Ende vom Lied", "DAS ENDE VOM LIED"],
  ["de", "Dienstag", "DIENSTAG"],
  ["da", "et æble", "ÆBLE"],
  ["en", "to borrow", "BORROW"],
  ["en", "die hard", "DIE HARD"],
])("without articles, %s “%s” is %s", (language, written, text) => {
  const options = { language, separator: ";", header: false, columns: ["text", "hint"] };
  const list = `${written};x`;
  expect(readPack(list, { ...options, dropArticles: true }).entries[0].text).toBe(text);
  expect(readPack(list, options)).toMatchObject({
    entries: [{ text: written.toUpperCase() }],
    hasArticles: text !== written.toUpperCase(),
  });
});
