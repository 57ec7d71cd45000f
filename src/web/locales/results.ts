import { defineArea } from "./areas.ts";
import type * as en from "./en/results.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/results.ts"));

export const resultsText = texts("results");
export const shareText = texts("share");
export const copyText = texts("copy");
export const statsText = texts("stats");
export const backupText = texts("backup");
export const severalText = texts("several");
