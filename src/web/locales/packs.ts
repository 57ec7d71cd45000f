import { defineArea } from "./areas.ts";
import type * as en from "./en/packs.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/packs.ts"));

export const packsText = texts("packs");
export const editText = texts("edit");
export const packFailureText = texts("packFailure");
export const previewText = texts("preview");
export const printText = texts("print");
export const answersText = texts("answers");
