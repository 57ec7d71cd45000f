import { defineArea } from "./areas.ts";
import type * as en from "./en/homework.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/homework.ts"));

export const teacherText = texts("teacher");
export const pupilText = texts("pupil");
export const reportText = texts("report");
export const practiceText = texts("practice");
export const privacyText = texts("privacy");
