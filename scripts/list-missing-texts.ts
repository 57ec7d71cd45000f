import { findMissingTexts } from "./web/missing-texts.ts";

const missing = await findMissingTexts();
for (const [file, paths] of missing) console.log(`${file}: ${paths.join(", ")}`);
if (missing.size === 0) console.log("Every locale has every text.");
