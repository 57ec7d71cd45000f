import type * as en from "../en/wheel.ts";
import { plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Lancer",
  lives: "Vies",
  category: "Catégorie",
  chooseCategories: "Choisir les catégories",
  phrase: "Énigme",
  blank: "case vide",
  begin: "Lance la roue pour commencer.",
  spinning: "Ça tourne… touche pour passer.",
  pick: (value) => `${value} par lettre. Choisis-en une\u00A0!`,
  exclaim: (words) => `${words}\u202f!`,
  prizes: { "extra-turn": "Tour bonus", "miss-turn": "Tour perdu", bankrupt: "Faillite" },
  effects: {
    "extra-turn": "Tu gagnes une vie.",
    "miss-turn": "Tu perds une vie.",
    bankrupt: "Tu perds tes points.",
  },
  found: (letter, count, points) => `${count} × ${letter}\u00A0: +${points}.`,
  absent: (letter) => `Pas de ${letter}. Tu perds une vie.`,
  wrong: "Ce n’est pas ça. Tu perds une vie.",
  livesLeft: (count) => `${count} ${plural(count, "vie restante", "vies restantes")}.`,
  solve: "Résoudre",
  yourAnswer: "La réponse en entier",
  won: "Tu as gagné\u00A0!",
  lost: "Perdu\u00A0: plus de vies",
  pointsAfter: (count) => plural(count, "point", "points"),
  next: "Énigme suivante",
  refusals: {
    "game-over": "La partie est finie",
    "spin-first": "Lance d’abord la roue",
    "letter-first": "Choisis d’abord une lettre",
    "letter-tried": "Déjà essayée\u00A0: change de lettre",
    "no-key": "Cette lettre n’est pas dans le jeu",
    "solving-off": "La variante «\u00A0Résoudre\u00A0» est désactivée",
    empty: "Tape d’abord la réponse",
  },
  together: "Jouer entre amis",
  packDone: "Tu as fait tout le pack.",
  packAgain: "Recommencer",
};
