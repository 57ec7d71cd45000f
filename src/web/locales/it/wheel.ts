import type * as en from "../en/wheel.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Gira",
  lives: "Vite",
  category: "Categoria",
  chooseCategories: "Scegli le categorie",
  phrase: "Frase",
  blank: "casella vuota",
  begin: "Gira la ruota per iniziare.",
  spinning: "Gira… tocca per saltare.",
  pick: (value) => `${value} l’una. Scegli una lettera!`,
  exclaim: (words) => `${words}!`,
  prizes: { "extra-turn": "Turno extra", "miss-turn": "Turno perso", bankrupt: "Bancarotta" },
  effects: {
    "extra-turn": "Guadagni una vita.",
    "miss-turn": "Perdi una vita.",
    bankrupt: "Perdi tutti i punti.",
  },
  found: (letter, count, points) => `${count} × ${letter}: +${points}.`,
  absent: (letter) => `Nessuna ${letter}. Perdi una vita.`,
  wrong: "Non è questa. Perdi una vita.",
  livesLeft: (count) => `${counted(count, "vita rimasta", "vite rimaste")}.`,
  solve: "Risolvi",
  yourAnswer: "La frase intera",
  won: "Hai vinto!",
  lost: "Hai perso: vite finite",
  pointsAfter: (count) => plural(count, "punto", "punti"),
  next: "Prossima frase",
  refusals: {
    "game-over": "La partita è finita",
    "spin-first": "Prima gira la ruota",
    "letter-first": "Prima scegli una lettera",
    "letter-tried": "Già provata: scegline un’altra",
    "no-key": "Questa lettera non è in gioco",
    "solving-off": "Risolvere è una variante, e non è attiva",
    empty: "Prima scrivi la frase",
  },
  together: "Gira con gli amici",
  packDone: "Hai finito il pacchetto.",
  packAgain: "Ricomincia",
};
