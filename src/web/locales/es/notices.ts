import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "No queda espacio, así que las partidas nuevas no se guardan. Exporta tus datos en Estadísticas.",
    blocked: "Este navegador bloquea el almacenamiento. Puedes jugar, pero no se guarda nada.",
    damaged:
      "Algunos datos guardados están dañados. Se conservan y puedes exportarlos en Estadísticas.",
  },
  full: (megabytes) =>
    `El servidor te guarda hasta ${megabytes} MB y no tiene espacio para tus últimos cambios. Se quedan en este dispositivo. Elimina un paquete grande para liberar espacio.`,
  noRoom:
    "El servidor no tiene espacio ahora para tus últimos cambios. Se quedan en este dispositivo y se enviarán cuando lo tenga.",
  upgradedTitle: "Dónde se guardan tus datos",
  upgraded:
    "Novedad: este servidor puede guardar una copia de tus partidas, paquetes y ajustes, para que nunca se pierdan. Aún no se ha enviado nada de eso.",
  more: "Privacidad",
  agree: "Guardar una copia",
  deviceOnly: "Guardar solo en este dispositivo",
  whoIsHere: "Quién está usando este dispositivo",
  guest: "Visitante",
  switch: "Cambiar",
};
