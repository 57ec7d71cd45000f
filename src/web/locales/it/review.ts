import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Parola",
  thinking: "Analisi dei tuoi tentativi…",
  noGuesses:
    "In questa partita non hai fatto tentativi. Gioca una parola e qui troverai la sua analisi.",
  noList:
    "Questa parola non si può analizzare: negli elenchi di questo browser nessuna corrisponde ai suoi colori. Probabilmente viene da un pacchetto. Puoi comunque analizzare le altre.",
  solvedIn: (rows) => `Trovata in ${counted(rows, "tentativo", "tentativi")}`,
  unsolvedAfter: (rows) => `Non trovata in ${counted(rows, "tentativo", "tentativi")}`,
  summary: (skill, luck) => `Abilità ${skill} su 100 · ${luck}`,
  figures: (skill, luck) => `Abilità ${skill} · ${luck}`,
  hiddenInSolo:
    "La parola resta nascosta, quindi non ci sono elenchi né suggerimenti. Per vederli, attiva «Mostra le parole mancate» qui sotto.",
  hiddenInMatch: "La parola resta nascosta, quindi non ci sono elenchi né suggerimenti.",
  wordsLeft: "Parole rimaste dopo ogni tentativo",
  start: "Inizio",
  narrowed: (before, after) =>
    `${counted(before, "parola", "parole")} prima, ${formatNumber(after)} dopo`,
  foundAmong: (before) =>
    plural(before, "L’unica parola rimasta", `Trovata tra ${formatNumber(before)} parole`),
  withheld: (count) =>
    `Fuori elenco: ${counted(count, "parola", "parole")} che potresti aver mancato, o che non suggeriamo mai.`,
  grades: {
    best: "Perfetto",
    excellent: "Eccellente",
    great: "Ottimo",
    good: "Buono",
    fair: "Discreto",
    weak: "Debole",
  },
  luck: {
    "very-lucky": "Molta fortuna",
    lucky: "Fortuna",
    average: "Fortuna media",
    unlucky: "Sfortuna",
    "very-unlucky": "Molta sfortuna",
    none: "La fortuna non c’entra",
  },
  noneBetter: "Nessuna parola comune era migliore.",
  noneFound: "Non abbiamo trovato di meglio.",
  bestGuess: "Miglior tentativo:",
  bestFound: "Il migliore trovato:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} lascia al massimo ${counted(few, "parola", "parole")}; ${played} fino a ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} divide le parole rimaste in ${counted(many, "gruppo", "gruppi")}; ${played} solo in ${few}.`,
    "could-win": (best, played) => `${best} poteva essere la parola giusta; ${played} no.`,
    later: (best, played) =>
      `Le parole che restano dopo ${best} si distinguono meglio di quelle dopo ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Tempo impiegato",
  tryAgain: "Riprova da qui",
  yourGame: "La tua partita",
  solverGame: "La partita del risolutore",
  basis: {
    pack: (count) =>
      `Calcolato su ${counted(count, "parola", "parole")} di questa lunghezza nel pacchetto.`,
    common: (count) => `Calcolato su ${counted(count, "parola comune", "parole comuni")}.`,
    accepted: (count) =>
      `Nessuna parola comune corrisponde, quindi il calcolo usa tutto l’elenco: ${counted(count, "parola accettata", "parole accettate")}.`,
  },
  caveats: {
    hostPack: "Il pacchetto dell’host non viene mai inviato ai giocatori.",
    challenge: "Una sfida non include l’elenco da cui vengono le sue parole.",
    packGone: "Il pacchetto è cambiato, o non è più in questo browser.",
  },
  explain: "Che cosa significano i numeri?",
  explanations: [
    "L’abilità giudica un tentativo in base a ciò che sapevi quando l’hai fatto. 100 è alla pari del miglior tentativo che abbiamo trovato; 0 è una riga sprecata.",
    "La fortuna confronta i colori che hai ottenuto con quelli che potevi ottenere. I colori fortunati lasciano meno parole del solito.",
    "«Perfetto» significa che nessuna parola comune poteva fare meglio. Finché restano molte parole proviamo solo i tentativi promettenti, e diciamo «il migliore trovato».",
  ],
  wheel: {
    noSpins:
      "Non hai mai girato la ruota, quindi la fortuna non c’entra. La prossima volta girala per fare punti.",
    scored: (points, spins) =>
      `${counted(points, "punto", "punti")} in ${counted(spins, "giro", "giri")}`,
    expected: (points) =>
      `Con giri nella media, le tue lettere varrebbero circa ${counted(points, "punto", "punti")}.`,
    gained: (points) => `La fortuna ti ha regalato ${counted(points, "punto", "punti")}.`,
    lost: (points) => `La sfortuna ti è costata ${counted(points, "punto", "punti")}.`,
    even: "La fortuna non ha fatto differenza.",
    bySpin: "Punteggio dopo ogni giro",
    spin: "Giro",
    letter: "Lettera",
    attempts: { right: "Frase risolta", wrong: "Soluzione errata" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => plural(days, "L’ultimo giorno", `Gli ultimi ${days} giorni`),
  skill: "Abilità",
  luck: "Fortuna",
  scale: "Abilità 100 è alla pari del risolutore. Fortuna 50 è nella media.",
  working: (count) => `Ancora ${counted(count, "partita", "partite")} da analizzare…`,
  byDay: "Abilità, giorno per giorno",
  openers: "Le tue aperture",
  opener: "Parola",
  played: "Volte",
  guesses: "Tentativi",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Gli stessi indizi, e una parola qualsiasi che li rispetti.",
  before: (guess) => `L’ultima volta qui hai giocato ${guess}.`,
  onceMore: "Ancora una volta",
  gone: "Nessuna posizione da giocare",
  goneAdvice:
    "Quella partita non è su questo dispositivo, oppure resta possibile solo una parola che hai mancato. Una parola mancata resta nascosta.",
  prompt: (number, of) => `Posizione ${number} di ${of}: trova il tentativo migliore.`,
  compare: (guess, skill) => `Nella tua partita hai giocato ${guess}, con abilità ${skill}.`,
  next: "Avanti",
  choosing: "Esame delle tue partite…",
  empty: "Nessun esercizio",
  emptyAdvice:
    "L’esercizio ti ripropone i tentativi più deboli delle tue partite. Gioca qualche parola e poi torna qui.",
  done: "Esercizio di oggi completato",
  score: (today, earlier) => `Abilità ${today} oggi, ${earlier} nelle tue partite.`,
  tomorrow: "Domani ce n’è uno nuovo. Una posizione ritorna finché non trovi un tentativo ottimo.",
  earlier: "Prima",
  today: "Oggi",
};
