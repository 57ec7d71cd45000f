import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Lageret er fuldt, så nye spil gemmes ikke. Eksportér dine data under Statistik.",
    blocked: "Denne browser blokerer lageret. Du kan spille, men intet bliver gemt.",
    damaged: "Nogle gemte data er beskadiget. De bevares og er med i en eksport under Statistik.",
  },
  full: (megabytes) =>
    `Serveren gemmer op til ${megabytes} MB for dig og har ikke plads til dine seneste ændringer. De bliver på denne enhed. Slet en stor pakke for at få plads.`,
  noRoom:
    "Serveren har ikke plads til dine seneste ændringer lige nu. De bliver på denne enhed og sendes, når der er plads.",
  upgradedTitle: "Hvor dine data gemmes",
  upgraded:
    "Nyt: denne server kan gemme en kopi af dine spil, pakker og indstillinger, så de aldrig går tabt. Intet af det er sendt endnu.",
  more: "Privatliv",
  agree: "Gem en kopi",
  deviceOnly: "Gem kun på denne enhed",
  whoIsHere: "Hvem bruger enheden nu",
  guest: "Gæst",
  switch: "Skift",
};
