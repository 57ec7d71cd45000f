import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Lageret er fuldt, så nye spil gemmes ikke. Eksportér dine data under Statistik.",
    blocked: "Denne browser blokerer lageret. Du kan spille, men intet bliver gemt.",
    damaged: "Nogle gemte data er beskadiget. De bevares og er med i en eksport under Statistik.",
  },
};
