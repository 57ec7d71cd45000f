import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Não há mais espaço, por isso os novos jogos não são guardados. Exporte os seus dados em Estatísticas.",
    blocked: "Este navegador bloqueia o armazenamento. Você pode jogar, mas nada é guardado.",
    damaged:
      "Alguns dados guardados estão danificados. Foram mantidos e podem ser exportados em Estatísticas.",
  },
  full: (megabytes) =>
    `O servidor guarda até ${megabytes} MB para você e não tem espaço para as suas últimas alterações. Elas ficam neste dispositivo. Apague um pacote grande para abrir espaço.`,
  noRoom:
    "O servidor não tem espaço agora para as suas últimas alterações. Elas ficam neste dispositivo e serão enviadas quando houver.",
  upgradedTitle: "Onde ficam os seus dados",
  upgraded:
    "Novidade: este servidor pode guardar uma cópia dos seus jogos, pacotes e opções, para que nunca se percam. Nada disso foi enviado ainda.",
  more: "Privacidade",
  agree: "Guardar uma cópia",
  deviceOnly: "Guardar só neste dispositivo",
  whoIsHere: "Quem está usando este dispositivo",
  guest: "Visitante",
  switch: "Trocar",
};
