import type * as en from "../en/play.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Ruleta",
  home: "Inicio",
  back: "Volver",
  help: "Cómo jugar",
  settings: "Ajustes",
  close: "Cerrar",
  cancel: "Cancelar",
  loading: "Cargando…",
  stillLoading: "Está tardando mucho",
  loadFailed: "No se pudo cargar",
  loadAdvice: "Revisa tu conexión y vuelve a intentarlo. Tus partidas están a salvo.",
  updatedAdvice: "Doedle se ha actualizado. Vuelve a intentarlo para cargar la nueva versión.",
  wordsAdvice:
    "Estas palabras necesitan conexión la primera vez. Vuelve a intentarlo o elige otro idioma u otra longitud en los ajustes.",
  retry: "Reintentar",
  notFound: "Aquí no hay nada",
  notFoundAdvice: "Revisa el enlace o elige un juego en la página de inicio.",
  packEmpty: "No hay palabras para este juego",
  packEmptyAdvice:
    "Este paquete no está en este navegador, o ninguna de sus entradas sirve para el juego.",
  packs: "Paquetes",
  ownWords: "Tus palabras",
  progress: (number, of) => `${number} de ${of}`,
  points: "Puntos",
  hint: "Pista",
  keyboard: "Teclado",
  enter: "Enter",
  backspace: "Borrar letra",
  marks: { correct: "correcta", present: "en otro lugar", absent: "no está" },
};

export const board: Translated<typeof en.board> = {
  board: "Tablero",
  row: (number) => `Fila ${number}`,
  empty: "vacía",
  letters: (count) => counted(count, "letra", "letras"),
  timeLeft: "Tiempo restante",
  secondsLeft: (count) =>
    `${plural(count, "Queda", "Quedan")} ${counted(count, "segundo", "segundos")}`,
  solved: (word) => `¡Bien! Era ${word}.`,
  missed: "Se acabaron las filas.",
  unfinished: "Esa palabra ya terminó.",
  itWas: (word) => `Era ${word}.`,
  meaning: "Significado",
  noMeaning: "Esta palabra no aparece en el diccionario.",
  words: (count) => counted(count, "palabra", "palabras"),
  keepLetter: (letter, position) => `La ${position}.ª letra debe ser ${letter}`,
  useLetter: (letter, count) =>
    `Debes usar ${plural(count, "la letra", `${["dos", "tres"][count - 2] ?? count} veces la`)} ${letter}`,
  refusals: {
    "too-short": "Faltan letras: llena la fila",
    "too-long": "Sobran letras",
    "not-a-word": "No está en la lista",
    "already-tried": "Ya la probaste",
    "word-over": "Tarde: esa palabra terminó",
    "game-over": "La partida terminó",
  },
  skip: "Pasar",
  skipped: "Pasaste.",
  startsWith: (letter) => `Empieza con ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Escribe una palabra de ${counted(letters, "letra", "letras")}.`,
  clockWaits: "El reloj empieza contigo.",
  guess: (number, of) => `Intento ${number} de ${of}`,
  finish: "Terminar",
  yourWords: "Tus palabras",
  noWordsYet: "Cada palabra que aciertas vale un punto, y luego viene otra.",
};
