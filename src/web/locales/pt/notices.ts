import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Não há mais espaço, por isso os novos jogos não são guardados. Exporte os seus dados em Estatísticas.",
    blocked: "Este navegador bloqueia o armazenamento. Você pode jogar, mas nada é guardado.",
    damaged:
      "Alguns dados guardados estão danificados. Foram mantidos e podem ser exportados em Estatísticas.",
  },
};
