import { defineArea } from "./areas.ts";
import type * as en from "./en/ladder.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/ladder.ts"));

export const ladderText = texts("ladder");
export const duelText = texts("duel");
export const arenaText = texts("arena");
export const tableText = texts("table");
