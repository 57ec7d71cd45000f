import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Palabra",
  thinking: "Analizando tus intentos…",
  noGuesses:
    "No hiciste ningún intento en esta partida. Juega una palabra y aquí verás su análisis.",
  noList:
    "Esta palabra no se puede analizar: ninguna de las listas de este navegador tiene una que encaje con sus colores. Quizá venía de un paquete. Sí puedes analizar otras palabras.",
  solvedIn: (rows) => `Acertada en ${counted(rows, "intento", "intentos")}`,
  unsolvedAfter: (rows) => `Sin acertar tras ${counted(rows, "intento", "intentos")}`,
  summary: (skill, luck) => `Destreza ${skill} de 100 · ${luck}`,
  figures: (skill, luck) => `Destreza ${skill} · ${luck}`,
  hiddenInSolo:
    "La palabra sigue oculta, así que no hay listas ni sugerencias. Para verlas, activa abajo «Mostrar palabras falladas».",
  hiddenInMatch: "La palabra sigue oculta, así que no hay listas ni sugerencias.",
  wordsLeft: "Palabras posibles tras cada intento",
  start: "Inicio",
  narrowed: (before, after) =>
    `${counted(before, "palabra", "palabras")} antes, ${formatNumber(after)} después`,
  foundAmong: (before) =>
    plural(before, "La única palabra posible", `Acertada entre ${formatNumber(before)} palabras`),
  withheld: (count) =>
    `Fuera de la lista: ${formatNumber(count)} que ${plural(count, "podría", "podrían")} ser una palabra que fallaste o que nunca sugerimos.`,
  grades: {
    best: "Óptimo",
    excellent: "Excelente",
    great: "Muy bueno",
    good: "Bueno",
    fair: "Regular",
    weak: "Flojo",
  },
  luck: {
    "very-lucky": "Mucha suerte",
    lucky: "Buena suerte",
    average: "Suerte normal",
    unlucky: "Mala suerte",
    "very-unlucky": "Muy mala suerte",
    none: "Sin azar",
  },
  noneBetter: "Ninguna palabra común era mejor.",
  noneFound: "No encontramos un intento mejor.",
  bestGuess: "Intento óptimo:",
  bestFound: "El mejor que vimos:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} deja como mucho ${counted(few, "palabra", "palabras")}; ${played}, hasta ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} divide las palabras posibles en ${counted(many, "grupo", "grupos")}; ${played}, solo en ${few}.`,
    "could-win": (best, played) => `${best} podía ser la palabra; ${played}, no.`,
    later: (best, played) =>
      `Las palabras que deja ${best} son más fáciles de distinguir que las que deja ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Tiempo empleado",
  tryAgain: "Reintentar desde aquí",
  yourGame: "Tu partida",
  solverGame: "La de la máquina",
  basis: {
    pack: (count) =>
      `Calculado con ${counted(count, "palabra", "palabras")} de esta longitud del paquete.`,
    common: (count) => `Calculado con ${counted(count, "palabra común", "palabras comunes")}.`,
    accepted: (count) =>
      `Ninguna palabra común encaja, así que se calcula con todas las aceptadas: ${formatNumber(count)}.`,
  },
  caveats: {
    hostPack: "El paquete del anfitrión nunca se envía a los jugadores.",
    challenge: "Un duelo no incluye la lista de la que salieron sus palabras.",
    packGone: "El paquete cambió o ya no está en este navegador.",
  },
  explain: "¿Qué significan las cifras?",
  explanations: [
    "La destreza valora un intento según lo que sabías al hacerlo. 100 iguala al mejor que encontramos; 0 es una fila desperdiciada.",
    "La suerte compara los colores que te salieron con los que podían salir. Con buena suerte quedan menos palabras de lo normal.",
    "«Óptimo» significa que ninguna palabra común era mejor. Mientras quedan muchas palabras, solo probamos las más prometedoras y decimos «el mejor que vimos».",
  ],
  wheel: {
    noSpins:
      "No giraste la ruleta, así que la suerte no influyó. La próxima vez, gira para ganar puntos.",
    scored: (points, spins) =>
      `${counted(points, "punto", "puntos")} en ${counted(spins, "giro", "giros")}`,
    expected: (points) => `Con giros normales, tus letras darían unos ${formatNumber(points)}.`,
    gained: (points) => `La suerte te dio ${formatNumber(points)} más.`,
    lost: (points) => `La mala suerte te costó ${formatNumber(points)}.`,
    even: "La suerte no influyó.",
    bySpin: "Puntos tras cada giro",
    spin: "Giro",
    letter: "Letra",
    attempts: { right: "Frase resuelta", wrong: "Solución errónea" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => plural(days, "El último día", `Los últimos ${days} días`),
  skill: "Destreza",
  luck: "Suerte",
  scale: "Destreza 100 es jugar como la máquina. Suerte 50 es lo normal.",
  working: (count) => `Analizando ${counted(count, "partida", "partidas")} más…`,
  byDay: "Destreza, día a día",
  openers: "Tus primeras palabras",
  opener: "Palabra",
  played: "Veces",
  guesses: "Intentos",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Las mismas pistas, y cualquier palabra que encaje.",
  before: (guess) => `La última vez jugaste ${guess} aquí.`,
  onceMore: "Otra vez",
  gone: "No hay posición que jugar",
  goneAdvice:
    "Esa partida no está en este dispositivo, o ya solo encaja una palabra que fallaste. Una palabra fallada sigue oculta.",
  prompt: (number, of) => `Posición ${number} de ${of}: busca el mejor intento.`,
  compare: (guess, skill) => `En tu partida jugaste ${guess}, con destreza ${skill}.`,
  next: "Siguiente",
  choosing: "Revisando tus partidas…",
  empty: "Nada que ejercitar",
  emptyAdvice:
    "El ejercicio te propone los intentos más flojos de tus propias partidas. Juega unas cuantas palabras y vuelve.",
  done: "Ejercicio de hoy completado",
  score: (today, earlier) => `Destreza ${today} hoy y ${earlier} en tus partidas.`,
  tomorrow:
    "Mañana habrá uno nuevo. Una posición vuelve hasta que le encuentras un intento muy bueno.",
  earlier: "Antes",
  today: "Hoy",
};
