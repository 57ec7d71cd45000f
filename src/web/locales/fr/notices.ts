import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Le stockage est plein\u00A0: les nouvelles parties ne sont pas enregistrées. Exporte tes données sous «\u00A0Stats\u00A0».",
    blocked: "Ce navigateur bloque le stockage. Tu peux jouer, mais rien n’est enregistré.",
    damaged:
      "Certaines données sont endommagées. Elles sont conservées, et incluses dans l’export sous «\u00A0Stats\u00A0».",
  },
};
