import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Lagringen är full, så nya spel sparas inte. Exportera dina data under Statistik.",
    blocked: "Webbläsaren blockerar lagring. Du kan spela, men inget sparas.",
    damaged:
      "En del sparade data är skadade. De finns kvar och följer med i en export under Statistik.",
  },
  full: (megabytes) =>
    `Servern sparar högst ${megabytes} MB åt dig och har inte plats för dina senaste ändringar. De finns kvar på den här enheten. Radera ett stort paket för att få plats.`,
  noRoom:
    "Servern har inte plats för dina senaste ändringar just nu. De stannar på den här enheten och skickas när det finns plats.",
  upgradedTitle: "Var dina data sparas",
  upgraded:
    "Nytt: servern kan spara en kopia av dina spel, paket och inställningar, så att de aldrig går förlorade. Inget av det har skickats än.",
  more: "Integritet",
  agree: "Spara en kopia",
  deviceOnly: "Spara bara på den här enheten",
  whoIsHere: "Vem som använder enheten nu",
  guest: "Gäst",
  switch: "Byt",
};
