import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Der Speicher ist voll, neue Spiele werden nicht gesichert. Export unter Statistik.",
    blocked: "Dieser Browser sperrt den Speicher. Du kannst spielen, aber nichts wird gesichert.",
    damaged: "Einige Daten sind beschädigt. Sie bleiben erhalten, auch im Export unter Statistik.",
  },
};
