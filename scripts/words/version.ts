import { filesIn } from "../files.ts";
import { fingerprint } from "../set-up.js";

const INPUTS = ["content", "scripts/words", "src/core/languages", "src/core/words"];

/** Changes whenever the built word files may. It is known before they are built. */
export function wordsVersion(): string {
  const files = INPUTS.flatMap(filesIn).filter((file) => !/\.test\.|README/.test(file));
  return fingerprint([...files, "package-lock.json"]).slice(0, 10);
}
