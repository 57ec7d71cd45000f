import { readFileSync } from "node:fs";
import { create } from "fontkitten";
import { expect, test } from "vitest";
import { filesIn } from "../files.ts";

const built = filesIn("dist/web/assets").filter((path) => path.endsWith(".woff2"));

const PARTS = [
  ["basic", "lilita-one", "latin"],
  ["accents", "lilita-one", "latin"],
  ["signs", "lilita-one", "latin"],
  ["polish", "paytone-one", "latin-ext"],
].map(([part, family, letters]) => ({
  part,
  font: create(readFileSync(built.find((path) => path.includes(`${part}-`)))),
  source: create(
    readFileSync(`node_modules/@fontsource/${family}/files/${family}-${letters}-400-normal.woff2`),
  ),
}));

test("no font ships but these parts", () => {
  expect(built).toHaveLength(PARTS.length);
});

test.each(PARTS)("$part has a name of its own, and its source's copyright", ({ font, source }) => {
  const { copyright, ...names } = font.name.records;
  expect(names.fontFamily).toEqual({ en: "Doedle Display" });
  expect(JSON.stringify(names)).not.toMatch(/lilita|paytone/i);
  expect(copyright.en).toMatch(/^Copyright .*2011/);
  expect(copyright).toEqual(source.name.records.copyright);
});

test.each(PARTS)("$part has the shapes and widths of its source", ({ font, source }) => {
  // The last range of a character map is a marker, not a sign.
  const points = font.characterSet.filter((point) => point !== 0xffff);
  const drawn = (one) =>
    points
      .map((point) => one.glyphForCodePoint(point))
      .map((glyph) => [glyph.advanceWidth, glyph.path.toSVG()]);
  expect(points.length).toBeGreaterThanOrEqual(16);
  expect(drawn(font)).toEqual(drawn(source));
});
