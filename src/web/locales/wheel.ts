import { defineArea } from "./areas.ts";
import type * as en from "./en/wheel.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/wheel.ts"));

export const wheelText = texts("wheel");
