import type * as en from "../en/night.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "letra", "letras");
const points = (count: number): string => counted(count, "punto", "puntos");

export const night: Translated<typeof en.night> = {
  title: "Noche de juegos",
  note: "Rondas cortas de Doedle y Ruleta, una tabla y una corona. Una vez que empieza, todo va solo.",
  screenAdvice: "¿Hay tele? Abre ahí la pantalla grande. Si no, cada teléfono lo muestra todo.",
  length: "Duración",
  minutes: (count) => `${count} min`,
  about: (count) => `Unos ${count} minutos`,
  sharing:
    "Si una ronda pide un dispositivo por persona, quienes comparten este juegan en equipo y suman lo mismo.",
  names: {
    doedle: "Doedle",
    turns: "Por turnos",
    "toss-ups": "Frases relámpago",
    all: "A la vez",
    guests: "Frases caseras",
    final: "La final",
    "shared-final": "La final",
    "play-off": "Muerte súbita",
    "shared-play-off": "Muerte súbita",
  },
  rules: {
    doedle: "Adivina la palabra en pocos intentos, y luego veremos qué probaste.",
    turns: "Gira y elige una letra por turno, y pulsa para resolver cuando se vea la mitad.",
    "toss-ups": "Las letras salen una a una: tienes un intento, y cuanto antes, más puntos.",
    all: "Cada cual gira en su teléfono por la misma frase, con cinco vidas.",
    guests: "Escribe una frase secreta y suma si alguien la resuelve, pero no todo el mundo.",
    final: "Dos últimas palabras de Doedle, y tu puesto vale doble.",
    "shared-final": "Cuatro últimas frases relámpago, y tu puesto vale doble.",
    "play-off": "Empate en cabeza: la corona es para quien adivine antes la palabra.",
    "shared-play-off": "Empate en cabeza: la corona es para quien resuelva antes la frase.",
  },
  round: (number) => `Ronda ${number}`,
  timeLeft: (minutes) => `${plural(minutes, "queda", "quedan unos")} ${minutes} min`,
  after: (number) => `Tras la ronda ${number}`,
  table: "La tabla de la noche",
  gained: (count) => `${points(count)} en esta ronda`,
  climbed: (count) => `sube ${counted(count, "puesto", "puestos")}`,
  fell: (count) => `baja ${counted(count, "puesto", "puestos")}`,
  climbs: (name, count) => `¡${name} sube ${counted(count, "puesto", "puestos")}!`,
  leads: (name) => `${name} va en cabeza`,
  nextUp: (name) => `Ahora: ${name}`,
  nextRound: "Juegas desde la próxima ronda, con los puntos del último puesto.",
  alongside: "Quienes comparten este dispositivo juegan esta ronda en equipo.",
  drumRoll: "Y la corona es para…",
  champion: (name) => `¡${name} se lleva la corona!`,
  champions: (names) => `¡${names} comparten la corona!`,
  youAreChampion: "¡La corona es tuya!",
  noChampion: "Esta noche no hay corona",
  awards: "Premios",
  again: "Otra noche",
  waitForAgain: "No te vayas: el anfitrión puede empezar otra noche.",
  skip: "Saltar la ronda",
  skipNote: "Termina para todos y no da puntos para la noche.",
  skipNow: "Sí, saltarla",
  end: "Terminar la noche",
  toFinal: "Ir a la final",
  endNote: "La tabla queda como está, y gana quien vaya en cabeza.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => [
    "Bola de cristal",
    `Adivinó una palabra en ${counted(count, "intento", "intentos")}`,
  ],
  quick: (count) => [
    "En un pispás",
    `Adivinó una palabra en ${counted(count, "segundo", "segundos")}`,
  ],
  manyRows: (count) => ["Erre que erre", `Adivinó una palabra en el intento número ${count}`],
  oneOff: (count) => ["Por un pelo", `Se quedó a una letra ${counted(count, "vez", "veces")}`],
  blanks: (count) => [
    "Palos de ciego",
    `Hizo ${counted(count, "intento", "intentos")} sin acertar ni una letra`,
  ],
  words: (count) => ["Cazapalabras", `Adivinó ${counted(count, "palabra", "palabras")}`],
  bigLetter: (count) => ["El premio gordo", `Ganó ${points(count)} con una sola letra`],
  tiles: (count) => ["Sopa de letras", `Destapó ${counted(count, "casilla", "casillas")}`],
  bankrupt: (count) => ["Mi gozo en un pozo", `Perdió ${points(count)} en la Quiebra`],
  hidden: (count) => [
    "Ojo de lince",
    `Resolvió una frase relámpago con ${counted(count, "letra oculta", "letras ocultas")}`,
  ],
  buzz: (count) => ["Dedo veloz", `Pulsó y resolvió ${counted(count, "frase", "frases")}`],
  author: (count) => [
    "Mente traviesa",
    `Ganó ${points(count)} con una frase que dividió a la sala`,
  ],
  phrases: (count) => ["Pan comido", `Resolvió ${counted(count, "frase", "frases")}`],
  moves: (count) => ["Al pie del cañón", `Hizo ${counted(count, "jugada", "jugadas")}`],
};

export const party: Translated<typeof en.party> = {
  reveal: "El destape",
  revealNote: "Tras cada palabra se ven los intentos de todos. Las palabras falladas se muestran.",
  lastCall: "Último aviso",
  lastCallNote: "Tras el primer acierto, el resto tiene 45 segundos, y 25 cuando quedan pocos.",
  hurry: "¡Último aviso!",
  final: "Con final",
  finalNote: "La última palabra vale doble.",
  double: "Vale doble",
  buzz: "Pulsador",
  buzzNote:
    "Con la mitad de las letras a la vista, cualquiera puede parar el juego y resolver, una vez por frase.",
  earlyPays: "Resolver pronto tiene premio",
  earlyPaysNote: "1000 puntos por cada casilla que siga oculta.",
  oneLetter: "Una letra por turno",
  oneLetterNote: "El turno pasa tras cada letra, para que todo el mundo gire.",

  callOuts: { lucky: "Qué suerte", bold: "Qué valor", near: "Casi, casi" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} acertó sin conocer ni una letra`
        : `${name} conocía ${letters(count)} y fue directo a la palabra`,
    bold: (name, count, guess) =>
      `${name} sacrificó ${counted(count, "verde", "verdes")} por ${guess}`,
    near: (name, count, guess) => `${name} tenía ${letters(count)} en su sitio con ${guess}`,
  },
  othersPlay: "Los demás siguen en ello.",

  buzzButton: "¡Lo sé!",
  buzzAs: (name) => `Pulsa: ${name}`,
  buzzOpen: "¡Ya se puede pulsar!",
  buzzed: (name) => `¡${name} pulsó!`,
  youBuzzed: "Pulsaste. ¡Escribe la frase!",
  tossUpWatching: "Las letras salen una a una. Cuanto antes resuelvas, más puntos.",
  tryAgain: "No es esa. ¡Te queda un intento!",

  tooFewGuests: "Con menos de tres personas, nadie puntúa con su propia frase.",
  guestsPhrase: "Frase casera",
  write: "Escribe una frase secreta",
  writeNote: "Sumas si alguien la resuelve, pero no todo el mundo.",
  onPhones: "Cada cual escribe una frase secreta en su teléfono.",
  phrase: "Tu frase",
  clue: "Una pista",
  send: "Enviar",
  sent: "Enviada. Aún puedes cambiarla.",
  sentCount: (count, of) => `Frases enviadas: ${count} de ${of}`,
  yours: "Esta es la tuya. ¡Cara de póker!",
  writtenBy: (name) => `La escribió ${name}.`,
  authorScores: (name, count) => `¡La escribió ${name}, que suma ${formatNumber(count)}!`,
  veto: "Vetar la frase",
  vetoNote: "Se descarta sin mostrarla, y nadie conserva lo que ganó con ella.",
  vetoNow: "Sí, vetarla",
  vetoed: "El anfitrión vetó esa frase.",
  refusals: {
    "someone-solves": "Otra persona está resolviendo",
    "too-early-to-buzz": "Antes debe verse la mitad de las letras",
    "own-turn": "Te toca: gira o resuelve",
    "buzzed-once": "Ya pulsaste en esta frase",
    "phrase-too-short": "Una frase necesita al menos 3 letras.",
    "phrase-too-long": "Una frase admite hasta 60 caracteres, y 24 por palabra.",
    "phrase-no-key": "Tiene una letra que no está en el teclado de este juego.",
    "clue-needed": "Da también una pista.",
    "clue-gives-away": "Esa pista delata la frase. Prueba con otra.",
    "clue-too-long": "Una pista admite hasta 80 caracteres.",
    rude: "Tiene una palabra que aquí está bloqueada. Prueba con otra.",
  },

  reactions: "Reacciones",
  reactionsNote: "Quien espera puede mandar risas o aplausos a la pantalla grande.",
  reactionNames: { laugh: "Risa", clap: "Aplauso", wow: "Guau", groan: "Uf", love: "Me encanta" },
};
