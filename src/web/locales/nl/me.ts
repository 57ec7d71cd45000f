import type * as en from "../en/me.ts";
import type { Translated } from "../translated.ts";

export const me: Translated<typeof en.me> = {};
