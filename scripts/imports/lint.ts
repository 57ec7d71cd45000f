import { findFaults } from "./check.ts";
import { readSources } from "./sources.ts";
import { TABLE } from "./table.ts";

const faults = findFaults(readSources(), TABLE);
for (const fault of faults) console.error(fault);
if (faults.length > 0) {
  console.error("What each folder may import is in scripts/imports/table.ts.");
  process.exitCode = 1;
}
