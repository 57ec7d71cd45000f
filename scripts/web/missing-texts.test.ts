import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findMissingTexts } from "./missing-texts.ts";

test("lists the texts that each file lacks, and all of a file that is not there", async () => {
  const folder = mkdtempSync(join(tmpdir(), "doedle-texts-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "package.json": '{ "type": "module" }',
    "en/play.ts":
      'export const common = { home: "Home", marks: { absent: "absent" }, steps: ["a"] };',
    "de/play.ts": 'export const common = { home: "Start", steps: ["b"] };',
    "da/play.ts": 'export const common = { home: "Hjem", marks: { absent: "nej" }, steps: ["c"] };',
    "sv/other.ts": "",
  };
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  expect(Object.fromEntries(await findMissingTexts(folder))).toEqual({
    "de/play.ts": ["common.marks.absent"],
    "sv/play.ts": ["common.home", "common.marks.absent", "common.steps"],
  });
});
