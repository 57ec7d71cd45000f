import type * as en from "../en/notices.ts";
import type { Translated } from "../translated.ts";

export const notices: Translated<typeof en.notices> = {
  storage: {
    full: "Le stockage est plein\u00A0: les nouvelles parties ne sont pas enregistrées. Exporte tes données sous «\u00A0Stats\u00A0».",
    blocked: "Ce navigateur bloque le stockage. Tu peux jouer, mais rien n’est enregistré.",
    damaged:
      "Certaines données sont endommagées. Elles sont conservées, et incluses dans l’export sous «\u00A0Stats\u00A0».",
  },
  full: (megabytes) =>
    `Le serveur garde jusqu’à ${megabytes}\u00A0Mo pour toi et n’a plus de place pour tes dernières modifications. Elles restent sur cet appareil. Supprime un gros pack pour faire de la place.`,
  noRoom:
    "Le serveur n’a pas de place pour tes dernières modifications. Elles restent sur cet appareil et partiront dès qu’il en aura.",
  upgradedTitle: "Où sont gardées tes données",
  upgraded:
    "Nouveau\u00A0: ce serveur peut garder une copie de tes parties, de tes packs et de tes réglages, pour qu’ils ne soient jamais perdus. Rien de tout cela n’a encore été envoyé.",
  more: "Confidentialité",
  agree: "Garder une copie",
  deviceOnly: "Garder sur cet appareil seulement",
  whoIsHere: "Qui utilise cet appareil",
  guest: "Anonyme",
  switch: "Changer",
};
