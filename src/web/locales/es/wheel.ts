import type * as en from "../en/wheel.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Girar",
  lives: "Vidas",
  category: "Categoría",
  chooseCategories: "Elegir categorías",
  phrase: "Frase",
  blank: "oculta",
  begin: "Gira la ruleta para empezar.",
  spinning: "Girando… toca para saltar.",
  pick: (value) => `${value} por letra. ¡Elige una!`,
  exclaim: (words) => `¡${words}!`,
  prizes: { "extra-turn": "Turno extra", "miss-turn": "Sin turno", bankrupt: "Quiebra" },
  effects: {
    "extra-turn": "Ganas una vida.",
    "miss-turn": "Pierdes una vida.",
    bankrupt: "Pierdes tus puntos.",
  },
  found: (letter, count, points) => `${count} × ${letter}: +${points}.`,
  absent: (letter) => `No hay ${letter}. Pierdes una vida.`,
  wrong: "No es esa. Pierdes una vida.",
  livesLeft: (count) => `${plural(count, "Queda", "Quedan")} ${counted(count, "vida", "vidas")}.`,
  solve: "Resolver",
  yourAnswer: "La frase completa",
  won: "¡Ganaste!",
  lost: "Perdiste: no quedan vidas",
  pointsAfter: (count) => plural(count, "punto", "puntos"),
  next: "Otra frase",
  refusals: {
    "game-over": "La partida terminó",
    "spin-first": "Primero gira la ruleta",
    "letter-first": "Primero elige una letra",
    "letter-tried": "Ya salió: elige otra",
    "no-key": "Esa letra no está en este juego",
    "solving-off": "La regla de resolver está desactivada",
    empty: "Primero escribe la frase",
  },
  together: "Girar en grupo",
  packDone: "Se acabó el paquete.",
  packAgain: "Otra vez",
};
