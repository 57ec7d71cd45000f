import type { findNextDaily } from "./next.ts";

/** It takes the rules of every game, so a page shows before this is here. */
export const nextDaily: typeof findNextDaily = async (language, today) =>
  (await import("./next.ts")).findNextDaily(language, today);
