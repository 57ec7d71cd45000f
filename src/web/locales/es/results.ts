import type * as en from "../en/results.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: {
    time: "¡Se acabó el tiempo!",
    words: "¡Era la última palabra!",
    player: "Serie terminada",
  },
  gotIt: "¡Acertaste!",
  notThisTime: "Esta vez no",
  guessed: (count) => plural(count, "palabra acertada", "palabras acertadas"),
  inRows: (count) => plural(count, "A la primera", `${count} intentos`),
  missed: "Fallada",
  unfinished: "Sin terminar",
  again: "Jugar otra",
  review: "Análisis",
  share: "Compartir",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Tablero ${number}`,
  found: "resuelto",
  tally: (found, of) => `Aciertos: ${found} de ${of}.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Destreza ${score}`,
  result: "Tu resultado",
  style: "Mostrar como",
  symbols: "Símbolos",
  inWords: "Texto",
  send: "Enviar con una app",
  guess: (number) => `Intento ${number}`,
  word: (number) => `Palabra ${number}`,
  tally: (spins, found, missed) =>
    `${counted(spins, "giro", "giros")}, ${counted(found, "letra acertada", "letras acertadas")}, ${counted(missed, "fallo", "fallos")}.`,
  challenge: "Desafiar a alguien",
  challengeNote: {
    doedle: "Tendrá las mismas palabras y competirá con tu fantasma.",
    wheel: "Tendrá la misma frase y los mismos giros, y competirá con tu fantasma.",
  },
  name: "Tu nombre (opcional)",
  link: "Enlace al duelo",
  tooLong:
    "Esta partida es demasiado larga para un enlace. Juega una más corta para proponer un duelo.",
  localOnly:
    "Esta dirección solo funciona en este dispositivo. Inicia el servidor con --host 0.0.0.0 para llegar a otros de tu red.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Copiar",
  copied: "Copiado. Pégalo donde quieras.",
  selected:
    "Este navegador no permitió copiarlo. El texto está seleccionado para que lo copies tú.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Juego",
  matches: "En sala",
  empty: "Aún no hay partidas terminadas",
  emptyAdvice: "Juega una y aquí empezará tu historial.",
  play: "Jugar",
  filters: {
    source: "Tipo de partida",
    boards: "Tableros",
    length: "Longitud",
    language: "Idioma",
  },
  sources: {
    daily: "Retos diarios",
    free: "Juego libre",
    pack: "Paquetes",
    challenge: "Duelos",
  },
  all: "Todo",
  noneFit: "Ninguna partida cumple todos estos filtros. Vuelve a poner alguno en Todo.",
  boards: (count) => counted(count, "tablero", "tableros"),
  letters: (count) => counted(count, "letra", "letras"),
  inPlay: "Partidas en curso",
  duels: (name) => ({
    you: `Victoria contra ${name}`,
    ghost: `Derrota contra ${name}`,
    draw: `Empate con ${name}`,
  }),
  figures: {
    games: "Partidas",
    wins: "Victorias",
    inARow: "Victorias seguidas",
    dailyStreak: "Racha diaria",
    podiums: "Podios",
  },
  points: (count) => counted(count, "punto", "puntos"),
  streakOf: (language) => `Idioma de la racha diaria: ${language}.`,
  longest: (count) => `récord: ${count}`,
  winMeans: {
    doedle: "Una victoria es una serie con algún acierto, un reto resuelto o un duelo ganado.",
    wheel: "Una victoria es una frase descubierta.",
    match: "Una victoria es un primer puesto.",
  },
  bests: "Tus récords",
  noBests: "Gana una partida con las palabras del juego para tener uno.",
  untimed: "Sin reloj",
  highScore: "Récord de puntos",
  newBest: "¡Nuevo récord personal!",
  yourBest: (time, words) => `Tu récord en ${time}: ${words}`,
  yourUntimedBest: (words) => `Tu récord sin reloj: ${words}`,
  guesses: "Intentos por palabra",
  livesLeft: "Vidas restantes",
  missed: "Fallos",
  calendar: "Calendario",
  gamesCount: (count) => counted(count, "partida", "partidas"),
  trend: "Evolución",
  trendOf: {
    doedle: "Intentos por palabra acertada. Cuantos menos, mejor.",
    wheel: "Puntos por partida.",
    match: "Palabras por partida.",
  },
  trendTooShort: "Aparece a partir de dos resultados.",
  averages: (count, lately, before) =>
    `Promedio de ${plural(count, "la última partida", `las últimas ${count} partidas`)}: ${lately}. Antes: ${before}.`,
  past: "Partidas anteriores",
  newer: "Recientes",
  older: "Antiguas",
  page: (page, of) => `${page} de ${of}`,
  challenge: "Duelo",
  words: (count) => counted(count, "palabra", "palabras"),
  solvedIn: (rows) => `Resuelto en ${counted(rows, "intento", "intentos")}`,
  unsolved: "Sin resolver",
  wonWith: (points) => `Victoria con ${points} puntos`,
  lostWith: (points) => `Derrota con ${points} puntos`,
  place: (place, players) => `Puesto ${place} de ${players}`,
  matchNames: { match: "Doedle en sala", "wheel-match": "Ruleta en sala" },
  matchesOf: "Partidas en sala",
  places: "Puestos",
  lower: "Otros",
  noWinner: "Nadie ganó",
};

export const backup: Translated<typeof en.backup> = {
  title: "Tus datos",
  intro:
    "Exporta tus partidas, paquetes y ajustes para tener tu propia copia o pasarlos a otro servidor. Lo que importes se suma a lo que ya hay, sin reemplazar nada.",
  export: "Exportar",
  import: "Importar",
  limit: (megabytes) => `El archivo puede tener hasta ${megabytes} MB.`,
  working: "Procesando…",
  exported: (file) => `Busca ${file} en tus descargas.`,
  imported: "Importación terminada",
  nothingNew: "El archivo no contiene nada nuevo.",
  counts: {
    games: "Partidas añadidas",
    packs: "Paquetes añadidos",
    settings: "Ajustes aplicados",
    rotation: "Historiales de Ruleta unidos",
    damaged: "Registros dañados apartados",
    copies: "Guardados junto a otra versión",
    known: "Ya estaban",
    unreadable: "Ilegibles y omitidos",
    practice: "Paquetes con práctica añadida",
  },
  keepFile: "Conserva el archivo: tiene registros que no se pudieron leer.",
  notSaved:
    "El almacenamiento está lleno o bloqueado, así que una parte se perderá al cerrar la página. Conserva el archivo.",
  problems: {
    "too-large": "Este archivo es demasiado grande, así que no se importó nada.",
    "cut-off":
      "Este archivo está dañado o cortado, así que no se importó nada. Expórtalo otra vez.",
    pack: "Es un paquete de palabras. Ábrelo en Paquetes.",
    foreign:
      "No es una exportación de Doedle. Elige un archivo cuyo nombre empiece con doedle-data.",
    newer:
      "Este archivo es de una versión más reciente. Conéctate, recarga la página y vuelve a intentarlo.",
    unread: "No se pudo abrir el archivo. Elígelo otra vez.",
  },
  damaged: (count) =>
    `Registros dañados: ${count}. Se conservan y se incluyen en cada exportación.`,
  deleteDamaged: "Eliminar registros dañados",
  deleteWarning: "No se puede deshacer. Si quieres conservarlos, exporta antes tus datos.",
  delete: "Eliminar",
};
