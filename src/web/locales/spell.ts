import { defineArea } from "./areas.ts";
import type * as en from "./en/spell.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/spell.ts"));

export const spellText = texts("spell");
export const spellRuleText = texts("rules");
export const studyText = texts("study");
export const spellRoomText = texts("room");
