import { defineArea } from "./areas.ts";
import type * as en from "./en/settings.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/settings.ts"));

export const optionsText = texts("options");
export const helpText = texts("help");
