import { defineArea } from "./areas.ts";
import type * as en from "./en/review.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/review.ts"));

export const reviewText = texts("review");
export const coachingText = texts("coaching");
export const drillText = texts("drill");
