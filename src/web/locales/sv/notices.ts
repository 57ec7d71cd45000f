import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Lagringen är full, så nya spel sparas inte. Exportera dina data under Statistik.",
    blocked: "Webbläsaren blockerar lagring. Du kan spela, men inget sparas.",
    damaged:
      "En del sparade data är skadade. De finns kvar och följer med i en export under Statistik.",
  },
};
