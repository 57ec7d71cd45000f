import { defineArea } from "./areas.ts";
import type * as en from "./en/me.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/me.ts"));

export const meText = texts("me");
