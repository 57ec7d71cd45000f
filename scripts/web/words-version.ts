import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { filesIn } from "../files.ts";

export function wordsVersion(): string {
  const hash = createHash("sha256");
  for (const file of filesIn("dist/web/words").filter((name) => name.endsWith(".txt"))) {
    hash.update(readFileSync(file)).update("\0");
  }
  return hash.digest("hex").slice(0, 10);
}
