import { defineArea } from "./areas.ts";
import type * as en from "./en/class.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/class.ts"));

export const classText = texts("classes");
export const listText = texts("list");
export const passText = texts("pass");
export const ownText = texts("own");
export const cardText = texts("cards");
export const registerText = texts("register");
export const manageText = texts("manage");
export const markbookText = texts("markbook");
