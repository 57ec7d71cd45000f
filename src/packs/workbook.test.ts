import { expect, test } from "vitest";
import { MAX_UNPACKED_BYTES } from "./limits.ts";
import { readPack } from "./read.ts";
import { fixture, read, summarise, workbook } from "./testing/packs.ts";

test("reads shared strings", async () => {
  const { entries } = await read(fixture("xlsxwriter.xlsx"));
  expect(entries).toHaveLength(6);
  expect(entries[1]).toEqual({ text: "banana", category: "Fruit", hint: "Long, yellow and bent" });
});

test("finds the list behind a cover sheet, with its title, merged cells and row numbers", async () => {
  const reading = await read(fixture("openpyxl.xlsx"));
  expect(summarise(reading)).toEqual([
    "LÖWE [Tiere]",
    "BÄR [Tiere]",
    "KÄSE [Essen]",
    "TRUE [Logik]",
    "1 other-sheet",
    "2 title",
    "8 nothing-to-guess",
  ]);
  expect(reading).toMatchObject({ sheets: ["Read me", "Tiere & Essen"], sheet: "Tiere & Essen" });
});

test("reads the sheet that is asked for", async () => {
  const { entries, skipped } = await read(fixture("openpyxl.xlsx"), { sheet: "Read me" });
  expect(entries).toEqual([{ text: "Class 4 words" }]);
  expect(skipped).toEqual([{ line: 1, reason: "other-sheet", text: "Tiere & Essen" }]);
});

test.each([
  ["rich text", '<c t="inlineStr"><is><r><t>ca</t></r><r><t>t</t></r><rPh><t>x</t></rPh></is></c>'],
  ["a formula's result", '<c t="str"><f>LOWER("CAT")</f><v>cat</v></c>'],
  ["prefixes and escapes", '<x:c r="C1" t="str"><x:v>&#99;at_x000D_</x:v></x:c>'],
  ["styled empty cells", '<c r="A1" t="str"><v>cat</v></c><c r="XFD1" s="1"/>'],
])("reads %s", async (_, cells) => {
  expect(summarise(await read(workbook(`<row>${cells}</row>`)))).toEqual(["CAT"]);
});

test("refuses a workbook that unpacks beyond the limit, whatever size it declares", async () => {
  const bytes = Buffer.from(workbook(" ".repeat(MAX_UNPACKED_BYTES), 1));
  const header = bytes.indexOf("xl/worksheets/sheet1.xml") - 30;
  bytes.writeUInt32LE(100, header + 22);
  expect(await readPack(bytes)).toEqual({ failed: "unpacks-too-large", megabytes: 50 });
});

test("refuses a cut-off workbook rather than read a part of it", async () => {
  const bytes = fixture("xlsxwriter.xlsx");
  for (let length = 100; length < bytes.length; length += 50) {
    const result = await readPack(bytes.subarray(0, length));
    if ("failed" in result) expect(result.failed).toBe("damaged-workbook");
    else expect(result.entries).toHaveLength(6);
  }
});

test.each(["shown.xlsx", "shown.ods"])(
  "reads the cells of %s as the spreadsheet shows them",
  async (file) => {
    const reading = await read(fixture(file));
    expect(summarise(reading)).toEqual([
      "MOON LANDING [History] (20 Jul 1969)",
      "HALF [History] (50%)",
      "PRICE [Shop] (1,234.50)",
    ]);
    expect([reading.columns[0], reading.samples[0]]).toEqual([
      "ignore",
      ["alpha", "beta", "gamma"],
    ]);
  },
);
