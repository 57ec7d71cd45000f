import { defineArea } from "./areas.ts";
import type * as en from "./en/night.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/night.ts"));

export const nightText = texts("night");
export const awardsText = texts("awards");
export const partyText = texts("party");
