import type * as en from "../en/results.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: { time: "Tempo scaduto!", words: "Era l’ultima parola!", player: "Partita finita" },
  gotIt: "Hai indovinato!",
  notThisTime: "Non stavolta",
  guessed: (count) => plural(count, "parola indovinata", "parole indovinate"),
  inRows: (count) => plural(count, "Al primo colpo", `${count} tentativi`),
  missed: "Mancata",
  unfinished: "Non finita",
  again: "Gioca ancora",
  review: "Analisi",
  share: "Condividi",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Griglia ${number}`,
  found: "trovata",
  tally: (found, of) => `${counted(found, "trovata", "trovate")} su ${of}.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Abilità ${score}`,
  result: "Il tuo risultato",
  style: "Mostra come",
  symbols: "Simboli",
  inWords: "Testo",
  send: "Invia con un’app",
  guess: (number) => `Tentativo ${number}`,
  word: (number) => `Parola ${number}`,
  tally: (spins, found, missed) =>
    `${counted(spins, "giro", "giri")}, ${counted(found, "lettera trovata", "lettere trovate")}, ${counted(missed, "errore", "errori")}.`,
  challenge: "Sfida qualcuno",
  challengeNote: {
    doedle: "Avrà le stesse parole e gareggerà contro il tuo fantasma.",
    wheel: "Avrà la stessa frase e gli stessi giri, e gareggerà contro il tuo fantasma.",
  },
  name: "Il tuo nome (facoltativo)",
  link: "Link della sfida",
  tooLong:
    "Questa partita è troppo lunga per un link. Giocane una più corta per lanciare una sfida.",
  localOnly:
    "Questo indirizzo funziona solo su questo computer. Avvia il server con --host 0.0.0.0 per raggiungere gli altri nella tua rete.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Copia",
  copied: "Copiato. Incollalo dove vuoi.",
  selected: "Il browser non l’ha copiato. Il testo è selezionato, così puoi copiarlo tu.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Gioco",
  matches: "Gare",
  empty: "Ancora nessuna partita finita",
  emptyAdvice: "Giocane una, e qui compariranno i tuoi risultati.",
  play: "Gioca",
  filters: {
    source: "Tipo di partita",
    boards: "Griglie",
    length: "Lunghezza",
    language: "Lingua",
  },
  sources: {
    daily: "Giochi del giorno",
    free: "Gioco libero",
    pack: "Pacchetti",
    challenge: "Sfide",
  },
  all: "Tutte",
  noneFit: "Nessuna partita corrisponde a tutte queste scelte. Rimettine una su «Tutte».",
  boards: (count) => counted(count, "griglia", "griglie"),
  letters: (count) => counted(count, "lettera", "lettere"),
  inPlay: "Partite in corso",
  duels: (name) => ({
    you: `Vittoria contro ${name}`,
    ghost: `Sconfitta contro ${name}`,
    draw: `Pareggio con ${name}`,
  }),
  figures: {
    games: "Partite",
    wins: "Vittorie",
    inARow: "Vittorie di fila",
    dailyStreak: "Serie di giorni",
    podiums: "Podi",
  },
  points: (count) => counted(count, "punto", "punti"),
  streakOf: (language) => `Lingua della serie di giorni: ${language}.`,
  longest: (count) => `record ${count}`,
  winMeans: {
    doedle:
      "Una vittoria è una partita con una parola indovinata, un gioco del giorno risolto o una sfida vinta.",
    wheel: "Una vittoria è una frase scoperta.",
    match: "Una vittoria è un primo posto.",
  },
  bests: "Record personali",
  noBests: "Vinci una partita con le parole del gioco per stabilirne uno.",
  untimed: "Senza timer",
  highScore: "Miglior punteggio",
  newBest: "Nuovo record personale!",
  yourBest: (time, words) => `Il tuo record in ${time}: ${words}`,
  yourUntimedBest: (words) => `Il tuo record senza timer: ${words}`,
  guesses: "Tentativi per parola",
  livesLeft: "Vite rimaste",
  missed: "Mancate",
  calendar: "Calendario",
  gamesCount: (count) => counted(count, "partita", "partite"),
  trend: "Andamento",
  trendOf: {
    doedle: "Tentativi per parola indovinata. Meno sono, meglio è.",
    wheel: "Punti per partita.",
    match: "Parole per gara.",
  },
  trendTooShort: "Compare dopo due risultati.",
  averages: (count, lately, before) =>
    `La media ${plural(count, "dell’ultima partita", `delle ultime ${count} partite`)} è ${lately}, prima era ${before}.`,
  past: "Partite passate",
  newer: "Più recenti",
  older: "Più vecchie",
  page: (page, of) => `${page} di ${of}`,
  challenge: "Sfida",
  words: (count) => counted(count, "parola", "parole"),
  solvedIn: (rows) => `Risolto in ${counted(rows, "tentativo", "tentativi")}`,
  unsolved: "Non risolto",
  wonWith: (points) => `Vittoria con ${points} punti`,
  lostWith: (points) => `Sconfitta con ${points} punti`,
  place: (place, players) => `${place}º posto su ${players}`,
  matchNames: { match: "Gara di Doedle", "wheel-match": "Gara di Ruota" },
  matchesOf: "Giocate in una stanza",
  places: "Piazzamenti",
  lower: "Oltre",
  noWinner: "Nessun vincitore",
};

export const backup: Translated<typeof en.backup> = {
  title: "I tuoi dati",
  intro:
    "Esporta partite, pacchetti e opzioni per tenerne una copia tua o per passare a un altro server. Ciò che importi si aggiunge a quello che c’è, senza sovrascrivere nulla.",
  export: "Esporta",
  import: "Importa",
  limit: (megabytes) => `Un file può arrivare a ${megabytes}\u00A0MB.`,
  working: "Un attimo…",
  exported: (file) => `Trovi ${file} nei tuoi download.`,
  imported: "Importazione completata",
  nothingNew: "Il file non contiene nulla di nuovo.",
  counts: {
    games: "Partite aggiunte",
    packs: "Pacchetti aggiunti",
    settings: "Opzioni importate",
    rotation: "Cronologie della Ruota unite",
    damaged: "Dati danneggiati messi da parte",
    copies: "Tenuti accanto a un’altra versione",
    known: "Già presenti",
    unreadable: "Illeggibili e tralasciati",
    practice: "Pacchetti con ripassi aggiunti",
  },
  keepFile: "Conserva il file: contiene dati che non è stato possibile leggere.",
  notSaved:
    "La memoria è piena o bloccata, quindi una parte dei dati sparirà quando chiudi la pagina. Conserva il file.",
  problems: {
    "too-large": "Il file è troppo grande, quindi non è stato importato nulla.",
    "cut-off":
      "Il file è danneggiato o troncato, quindi non è stato importato nulla. Esportalo di nuovo.",
    pack: "Questo è un pacchetto di parole. Aprilo in «Pacchetti».",
    foreign:
      "Questo file non è stato esportato da Doedle. Scegline uno il cui nome inizia con doedle-data.",
    newer:
      "Questo file viene da una versione più recente. Vai online, ricarica la pagina e riprova.",
    unread: "Impossibile aprire il file. Sceglilo di nuovo.",
  },
  damaged: (count) =>
    `Dati danneggiati: ${count}. Vengono conservati e inclusi in ogni esportazione.`,
  deleteDamaged: "Elimina i dati danneggiati",
  deleteWarning: "Non si può annullare. Se vuoi tenerli, prima esporta i tuoi dati.",
  delete: "Elimina",
};
