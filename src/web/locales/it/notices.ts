import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "La memoria è piena, quindi le nuove partite non vengono salvate. Esporta i tuoi dati da «Statistiche».",
    blocked: "Questo browser blocca la memoria. Puoi giocare, ma non viene salvato nulla.",
    damaged:
      "Alcuni dati salvati sono danneggiati. Vengono conservati, e inclusi se esporti da «Statistiche».",
  },
  full: (megabytes) =>
    `Il server conserva per te fino a ${megabytes}\u00A0MB e non ha spazio per le tue ultime modifiche, che restano su questo dispositivo. Elimina un pacchetto grande per fare spazio.`,
  noRoom:
    "Il server ora non ha spazio per le tue ultime modifiche. Restano su questo dispositivo e saranno inviate appena ne avrà.",
  upgradedTitle: "Dove sono salvati i tuoi dati",
  upgraded:
    "Novità: questo server può tenere una copia delle tue partite, dei pacchetti e delle opzioni, così non vanno mai persi. Nessuno di questi dati è stato ancora inviato.",
  more: "Privacy",
  agree: "Tieni una copia",
  deviceOnly: "Salva solo su questo dispositivo",
  whoIsHere: "Chi sta usando questo dispositivo",
  guest: "Ospite",
  switch: "Cambia",
};
