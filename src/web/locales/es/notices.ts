import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "No queda espacio, así que las partidas nuevas no se guardan. Exporta tus datos en Estadísticas.",
    blocked: "Este navegador bloquea el almacenamiento. Puedes jugar, pero no se guarda nada.",
    damaged:
      "Algunos datos guardados están dañados. Se conservan y puedes exportarlos en Estadísticas.",
  },
};
