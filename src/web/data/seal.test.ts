import fc from "fast-check";
import { expect, test } from "vitest";
import { seal, unseal } from "./seal.ts";

test("any text comes back, from characters that are safe in a link", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), (text) => {
    expect(seal(text)).toMatch(/^[\w-]+$/);
    expect(unseal(seal(text))).toBe(text);
  });
  fc.assert(property, { seed: 1, examples: [["\uFEFFstarts with a byte-order mark"]] });
});

test("a seal that is cut off anywhere does not open", () => {
  const sealed = seal("Æbleskiver og glögg");
  const opened = [...sealed].map((_, length) => unseal(sealed.slice(0, length)));
  expect(new Set(opened)).toEqual(new Set([null]));
});
