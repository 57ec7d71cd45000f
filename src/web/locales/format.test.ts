import { expect, test } from "vitest";
import { withMeaning } from "./format.ts";

test.each([
  ["azúcar", undefined, "azúcar"],
  ["azúcar", "sugar", "azúcar, sugar"],
  ["el salón", "living room, lounge", "el salón – living room, lounge"],
  ["¿Dónde vives?", "Where do you live?", "¿Dónde vives? – Where do you live?"],
])("%s stays apart from its meaning", (text, meaning, shown) => {
  expect(withMeaning(text, meaning)).toBe(shown);
});
