import { defineArea } from "./areas.ts";
import type * as en from "./en/play.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/play.ts"));

export const commonText = texts("common");
export const boardText = texts("board");
export const soloText = texts("solo");
