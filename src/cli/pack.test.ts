import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Sandbox } from "../../test/support/processes.ts";

const sandbox = new Sandbox();
const folder = sandbox.newFolder();
afterAll(() => sandbox.remove());

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const check = (...args) => sandbox.run(["pack", "check", ...args]);

test("prints entries and skipped rows as JSON", () => {
  const file = save("de.csv", "Wort;Thema;Tipp\nBär;Tiere;brummt\nBÄR;;brummt\nкот");
  const { status, stdout } = check(file, "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    language: "de",
    entries: [
      { text: "BÄR", spelling: "Bär", answers: ["Bär"], category: "Tiere", hint: "brummt" },
    ],
    skipped: [
      { line: 3, reason: "a duplicate" },
      { line: 4, reason: "a letter with no key (К)" },
    ],
  });
});

test("prints a report, in the language that is given", () => {
  const { stdout } = check(save("en.txt", "Käse\npolar bear\n12"), "--language", "en");
  expect(stdout).toContain("2 entries for Wheel, 2 of them also for Doedle:\n  KASE\n");
  expect(stdout).toContain("line 3, nothing to guess: 12");
});

test("names the columns that are not used, in both forms", () => {
  const file = save("es.csv", "Palabra,Traducción,Ejemplo\nla piña,pineapple,Me gusta.");
  expect(check(file).stdout).toContain("Column Ejemplo is not used: Me gusta.");
  expect(JSON.parse(check(file, "--json").stdout)).toEqual({
    language: "es",
    entries: [
      { text: "LA PIÑA", spelling: "la piña", answers: ["piña"], article: "la", hint: "pineapple" },
    ],
    skipped: [],
    unused: [{ column: 3, name: "Ejemplo", sample: ["Me gusta."] }],
  });
});

test("gives each entry's answers, article and note, and a line for each of its categories", () => {
  const file = save(
    "parts.md",
    "# Uno\nel médico / la médica - doctor\nel agua (f) - water\n# Dos\nel agua (f) - water",
  );
  const agua = { spelling: "el agua (f)", answers: ["agua"], article: "el", note: "f" };
  expect(JSON.parse(check(file, "--json").stdout).entries).toMatchObject([
    { answers: ["médico", "médica"], article: "el", category: "Uno" },
    { ...agua, category: "Uno" },
    { ...agua, category: "Dos" },
  ]);
  expect(check(file).stdout).toContain(
    "EL MEDICO or LA MEDICA [Uno] - doctor\n  EL AGUA (f) [Uno, Dos] - water",
  );
});

test("takes any language, and keeps a script that has no keyboard", () => {
  const file = save("ja.txt", "ねこ - cat\nneko - cat");
  expect(check(file, "--language", "ja").stdout).toContain("1 entry is for Spell only");
  expect(check(file, "--language", "klingon").stderr).toContain("such as en, de or la");
});

test("does not cut off long output to a pipe", () => {
  const lines = Array.from({ length: 30_000 }, (_, index) => `room ${index}`);
  const { stdout } = check(save("long.txt", lines.join("\n")), "--json");
  expect(JSON.parse(stdout).entries).toHaveLength(lines.length);
});

test.each([
  ["a missing file", join(folder, "missing.csv"), "does not exist"],
  ["a folder", folder, "is a folder"],
  ["a large file", save("large.txt", "a".repeat(6_000_000)), "the limit is 5 MB"],
  ["nothing playable", save("numbers.txt", "1\n2"), "line 1: nothing to guess"],
])("gives one line and exit 1 for %s", (_, file, cause) => {
  const { status, stdout, stderr } = check(file, "--json");
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr.trim().split("\n")).toEqual([expect.stringContaining(cause)]);
});
