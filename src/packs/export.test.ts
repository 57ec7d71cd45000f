import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { seededRandom } from "../core/base/random.ts";
import { exportCsv } from "./csv.ts";
import { MAX_FILE_BYTES } from "./limits.ts";
import { decodeLink, encodeLink } from "./link.ts";
import { fixture, read } from "./testing/packs.ts";
import { exportFile } from "./zipped.ts";

const PACK = {
  name: "Tiere",
  language: "de",
  entries: [{ text: "LÖWE", category: "Afrika", hint: "Er brüllt" }, { text: "GROSSER BÄR" }],
};
const LINK = new TextDecoder().decode(fixture("link-v1.txt")).trim();

test.each(["pack-v1.json", "pack-v1.zip"])("opens %s in its own language", async (file) => {
  const { title, language, entries } = await read(fixture(file), { language: "en" });
  expect({ name: title, language, entries }).toEqual(PACK);
});

test("zips an export only if it is too large to be read back as it is", async () => {
  expect(exportFile(PACK).extension).toBe("json");
  const hint = '"-,'.repeat(60);
  const entries = Array.from({ length: MAX_FILE_BYTES / 200 }, (_, at) => ({
    text: `X${at}`,
    hint,
  }));
  const { extension, bytes } = exportFile({ ...PACK, entries });
  expect(extension).toBe("zip");
  expect(await read(bytes)).toMatchObject({ title: "Tiere", language: "de", entries });
});

test("opens a link of version 1, also with a full stop after it", async () => {
  expect(await decodeLink(LINK)).toEqual(PACK);
  expect(await decodeLink(`#${LINK}.`)).toEqual(PACK);
});

test("says that a link is damaged, wherever it was cut off", async () => {
  for (let length = 0; length < LINK.length; length++) {
    expect(await decodeLink(LINK.slice(0, length))).toEqual({ failed: "damaged-link" });
  }
});

test("refuses a link of a later version", async () => {
  expect(await decodeLink("4.abc")).toEqual({ failed: "newer-version", version: 4 });
});

test("refuses a link that inflates beyond the limit", async () => {
  const data = deflateSync(Buffer.from(`["cat"${" ".repeat(2_000_000)}]`));
  const link = `1.${Buffer.from(data).toString("base64url")}`;
  expect(await decodeLink(link)).toEqual({ failed: "damaged-link" });
});

test("makes no link of a pack that is too large", async () => {
  const random = seededRandom("link");
  const entries = Array.from({ length: 3000 }, () => ({ text: random().toString(36) }));
  expect(encodeLink({ ...PACK, entries })).toEqual({ failed: "link-too-long", limit: 16_000 });
});

test("writes CSV for Excel: a byte-order mark, the region's separator and no formulas", async () => {
  const pack = { ...PACK, entries: [{ text: "=A1", hint: '-5 "C"' }] };
  expect(exportCsv(pack)).toBe(
    `\uFEFF"Wort (de)";"Kategorie";"Hinweis"\r\n"'=A1";"";"'-5 ""C"""\r\n`,
  );
  expect(exportCsv(pack, "en")).toContain('"Wort (de)","Kategorie"');
  expect(exportCsv(pack, "de-CH")).toContain('"Wort (de)";"Kategorie"');
});

test("opens a file and a link of version 2", async () => {
  const entries = [
    { text: "la piña", category: "Fruta", hint: "pineapple" },
    { text: "el chocolate", hint: "chocolate", unmasked: true },
  ];
  expect(await read(fixture("pack-v2.json"))).toMatchObject({
    title: "Comida",
    language: "es",
    entries,
  });
  expect(await decodeLink(new TextDecoder().decode(fixture("link-v2.txt")))).toEqual({
    name: "Comida",
    language: "es",
    entries,
  });
});

test("opens a file and a link of version 3", async () => {
  const entries = [
    { text: "el banco", category: "Uno", alsoIn: ["Dos"], hint: "bank" },
    { text: "el banco", hint: "bench", id: "el banco#1" },
    { text: "ir, voy, fui", commas: "first" },
    { text: "el agua", answers: [{ article: "el", word: "agua" }], note: "f" },
  ];
  const pack = { name: "Tres", language: "es", entries };
  expect((await read(fixture("pack-v3.json"))).entries).toEqual(entries);
  expect(await decodeLink(new TextDecoder().decode(fixture("link-v3.txt")))).toEqual(pack);
  expect(await decodeLink(encodeLink(pack).fragment)).toEqual(pack);
});
