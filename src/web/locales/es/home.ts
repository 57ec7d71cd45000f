import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Juegos de palabras para la familia, la oficina o la clase.",
  doedle: "Adivina palabra tras palabra contra el reloj.",
  wheel: "Gira, elige letras y descubre la frase.",
  waiting: "Pendiente para ti",
  newToday: "Nuevo hoy",
  alone: "Jugar a solas",
  together: "Jugar en grupo",
  teach: "Enseñar",
  match: "Partida en vivo",
  matchNote: "Doedle o Ruleta, de 2 a 1000. Basta un enlace.",
  night: "Noche de juegos",
  bots: "Jugar contra bots",
  findMatch: "Buscar partida",
  ladder: "Clasificación",
  arenas: "Arenas",
  drill: "Ejercicio diario",
  daily: "Retos diarios",
  leagues: "Ligas",
  me: "Perfil",
  stats: "Estadísticas",
  backToRoom: (code) => `Volver a la sala ${code}`,
  sample: ["TIGRE", "LITRO", "LETRA"],
  sources: "Fuentes de las palabras y licencias",
  homework: "Tareas",
  classes: "Clases",
  classesNote: "Tus propias palabras, como tarea o en clase.",
  privacy: "Privacidad",
  code: "¿Tienes un código?",
  go: "Ir",
  badCode: "Eso no es un código: revisa cada carácter.",
  toPractise: (count) => `${counted(count, "palabra", "palabras")} para practicar hoy`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Doedle del día",
    wheel: "Ruleta del día",
    doedle2: "Dúo del día",
    doedle4: "Cuarteto del día",
  },
  notes: {
    doedle: "Una palabra, cinco intentos.",
    wheel: "Una frase, los mismos giros para todos.",
    doedle2: "Dos palabras a la vez, siete intentos.",
    doedle4: "Cuatro palabras a la vez, nueve intentos.",
  },
  states: { new: "Sin jugar", started: "En curso", won: "Victoria", lost: "Derrota" },
  actions: { new: "Jugar", started: "Seguir", won: "Resultado", lost: "Resultado" },
  streak: (days) => `Racha: ${counted(days, "día", "días")}`,
  best: (days) => `Récord: ${days}`,
  nextIn: (hours, minutes) => `Nuevos retos en ${hours} h ${minutes} min`,
  toLeagues: "Competir en una liga",
  archive: "Días anteriores",
  puzzle: "Reto",
  archiveNote:
    "Juega cualquier día que tengas pendiente. Para la racha solo cuenta ganar ese mismo día.",
  toToday: "Reto de hoy",
  noPuzzle: "No hay reto para esta fecha",
  noPuzzleAdvice: (first) => `Hay uno para cada día desde el ${first} hasta hoy.`,
  forLeague: (league, puzzle) => `Juega para ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Mes anterior",
  next: "Mes siguiente",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Tú",
  friend: "Tu rival",
  challenger: "Quien reta",
  opponent: "Su rival",
  ghost: "Fantasma",
  invites: "te desafía",
  winners: (name) => ({
    you: "¡Ganaste el duelo!",
    ghost: `${name} gana esta vez`,
    draw: "¡Empate!",
  }),
  words: "Palabras",
  guesses: "Intentos",
  time: "Tiempo",
  ranking: {
    doedle:
      "Gana quien acierta más palabras; después cuentan los intentos usados y, por último, el tiempo.",
    wheel: "Gana quien descubre la frase; después cuentan los puntos y, por último, las vidas.",
  },
  countsAsDaily: "Cuenta como tu reto diario",
  maySolve: "Puedes resolver la frase",
  reply: "Enviar el resultado",
  replyNote: (name) => `Con este enlace, ${name} verá quién ganó.`,
  replyLink: "Enlace al resultado",
  problems: {
    empty: {
      title: "Aquí no hay ningún duelo",
      advice:
        "Abre el enlace completo que te enviaron, o termina una partida y elige Compartir para crear uno.",
    },
    damaged: {
      title: "Este enlace está dañado",
      advice: "Puede que le falte una parte. Cópialo entero o pídelo otra vez.",
    },
    newer: {
      title: "Este enlace necesita una versión más reciente",
      advice: "Conéctate, recarga la página y vuelve a abrir el enlace.",
    },
  },
  dailyOf: (date) => `El reto diario del ${date}`,
};
