import { defineArea } from "./areas.ts";
import type * as en from "./en/league.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/league.ts"));

export const leagueText = texts("league");
