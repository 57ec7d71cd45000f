import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "De opslag is vol, dus nieuwe spellen worden niet bewaard. Exporteer je gegevens onder Statistiek.",
    blocked: "Deze browser blokkeert de opslag. Je kunt spelen, maar er wordt niets bewaard.",
    damaged:
      "Sommige gegevens zijn beschadigd. Ze blijven bewaard en gaan mee in een export onder Statistiek.",
  },
  full: (megabytes) =>
    `De server bewaart hoogstens ${megabytes} MB voor je en heeft geen plek voor je laatste wijzigingen. Ze blijven op dit apparaat. Verwijder een groot pakket om plek te maken.`,
  noRoom:
    "De server heeft nu geen plek voor je laatste wijzigingen. Ze blijven op dit apparaat en worden later verstuurd.",
  upgradedTitle: "Waar je gegevens staan",
  upgraded:
    "Nieuw: deze server kan een kopie van je spellen, pakketten en instellingen bewaren, zodat je ze nooit kwijtraakt. Er is nog niets van verstuurd.",
  more: "Privacy",
  agree: "Kopie bewaren",
  deviceOnly: "Alleen op dit apparaat bewaren",
  whoIsHere: "Wie dit apparaat nu gebruikt",
  guest: "Gast",
  switch: "Wisselen",
};
