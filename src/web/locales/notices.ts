import { defineArea } from "./areas.ts";
import type * as en from "./en/notices.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/notices.ts"));

export const noticesText = texts("notices");
