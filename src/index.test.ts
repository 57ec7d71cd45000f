import { expect, test } from "vitest";
import * as library from "./index.ts";

test("the library offers two functions and nothing else", () => {
  expect(Object.keys(library).sort()).toEqual(["followsHardMode", "markGuess"]);
});

test("the marks of one feed the other, in either letter case", () => {
  const marks = library.markGuess("cynic", "CECUM");
  expect(marks).toEqual(["correct", "absent", "present", "absent", "absent"]);
  expect(library.followsHardMode([{ guess: "cecum", marks }], "Candy")).toBe(false);
  expect(library.followsHardMode([{ guess: "cecum", marks }], "Comic")).toBe(true);
});
