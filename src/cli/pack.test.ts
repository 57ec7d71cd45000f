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
  const file = save("de.csv", "Wort;Thema;Tipp\nBär;Tiere;brummt\nbär\nкот");
  const { status, stdout } = check(file, "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    language: "de",
    entries: [{ text: "BÄR", spelling: "Bär", category: "Tiere", hint: "brummt" }],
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
    entries: [{ text: "LA PIÑA", spelling: "la piña", hint: "pineapple" }],
    skipped: [],
    unused: [{ column: 3, name: "Ejemplo", sample: ["Me gusta."] }],
  });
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
