import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Pamięć jest pełna, więc nowe gry się nie zapisują. Wyeksportuj dane w Statystykach.",
    blocked: "Przeglądarka blokuje pamięć. Możesz grać, ale nic się nie zapisze.",
    damaged:
      "Część danych jest uszkodzona. Zostają zachowane i trafiają do eksportu w Statystykach.",
  },
};
