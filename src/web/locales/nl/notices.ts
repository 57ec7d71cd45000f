import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "De opslag is vol, dus nieuwe spellen worden niet bewaard. Exporteer je gegevens onder Statistiek.",
    blocked: "Deze browser blokkeert de opslag. Je kunt spelen, maar er wordt niets bewaard.",
    damaged:
      "Sommige gegevens zijn beschadigd. Ze blijven bewaard en gaan mee in een export onder Statistiek.",
  },
};
