import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Der Speicher ist voll, neue Spiele werden nicht gesichert. Export unter Statistik.",
    blocked: "Dieser Browser sperrt den Speicher. Du kannst spielen, aber nichts wird gesichert.",
    damaged: "Einige Daten sind beschädigt. Sie bleiben erhalten, auch im Export unter Statistik.",
  },
  full: (megabytes) =>
    `Der Server speichert bis zu ${megabytes} MB für dich und hat keinen Platz für deine letzten Änderungen. Sie bleiben auf diesem Gerät. Lösche ein großes Paket, um Platz zu schaffen.`,
  noRoom:
    "Der Server hat gerade keinen Platz für deine letzten Änderungen. Sie bleiben auf diesem Gerät und werden später gesendet.",
  upgradedTitle: "Wo deine Daten liegen",
  upgraded:
    "Neu: Dieser Server kann eine Kopie deiner Spiele, Pakete und Einstellungen aufbewahren, damit sie nie verloren gehen. Bisher wurde nichts davon gesendet.",
  more: "Datenschutz",
  agree: "Kopie speichern",
  deviceOnly: "Daten nur auf diesem Gerät",
  whoIsHere: "Wer dieses Gerät gerade nutzt",
  guest: "Gast",
  switch: "Wechseln",
};
