import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "La memoria è piena, quindi le nuove partite non vengono salvate. Esporta i tuoi dati da «Statistiche».",
    blocked: "Questo browser blocca la memoria. Puoi giocare, ma non viene salvato nulla.",
    damaged:
      "Alcuni dati salvati sono danneggiati. Vengono conservati, e inclusi se esporti da «Statistiche».",
  },
};
