import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LOCALES } from "./locale.ts";
import { withEnglish } from "./translated.ts";

/** The paths of all texts, with their values. */
function textsOf(value, path = "") {
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => textsOf(inner, `${path}.${key}`));
}

async function load(code) {
  const names = readdirSync(new URL(code, import.meta.url)).map((name) => name.slice(0, -3));
  const areas = await Promise.all(names.map((area) => import(`./${code}/${area}.ts`)));
  return new Map(areas.flatMap((texts, at) => textsOf({ ...texts }, names[at])));
}

describe.each(Object.keys(LOCALES).slice(1))("%s", async (code) => {
  const [own, english] = [await load(code), await load("en")];

  test("has no text that English lacks", () => {
    expect([...own.keys()].filter((path) => !english.has(path))).toEqual([]);
  });

  test("has no sentence that was copied from another locale and left", async () => {
    for (const other of ["en", "de"].filter((other) => other !== code)) {
      const source = await load(other);
      const copied = [...own].filter(
        ([path, text]) => typeof text === "string" && text.length > 30 && text === source.get(path),
      );
      expect(copied).toEqual([]);
    }
  });
});

test("a text that a translation leaves out is the English one", () => {
  const english = {
    common: { home: "Home", marks: { correct: "correct", absent: "absent" } },
    help: ["One", "Two"],
  };
  expect(withEnglish({ common: { marks: { correct: "richtig" } } }, english)).toEqual({
    ...english,
    common: { home: "Home", marks: { correct: "richtig", absent: "absent" } },
  });
  expect(withEnglish(undefined, english)).toBe(english);
});
