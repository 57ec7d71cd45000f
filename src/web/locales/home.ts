import { defineArea } from "./areas.ts";
import type * as en from "./en/home.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/home.ts"));

export const homeText = texts("home");
export const dailyText = texts("daily");
export const calendarText = texts("calendar");
export const challengeText = texts("challenge");
