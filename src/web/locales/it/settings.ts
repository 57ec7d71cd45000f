import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Gioco",
  gameLanguage: "Parole in",
  countdown: "Timer",
  minutes: (count) => counted(count, "minuto", "minuti"),
  none: "Nessuno",
  length: "Lunghezza parole",
  boards: "Griglie insieme",
  houseRules: "Varianti",
  hardMode: "Modalità difficile",
  hardModeNote: "Ogni tentativo deve usare le lettere già trovate.",
  showMissed: "Mostra le parole mancate",
  showHints: "Mostra gli indizi",
  anyGuess: "Accetta qualsiasi sequenza di lettere",
  solving: "Risolvi la frase",
  solvingNote: "Invece di girare, di’ tutta la frase. Un errore costa una vita.",
  nextRun:
    "Una partita mantiene le regole con cui è iniziata. Le modifiche valgono dalla prossima.",
  finishRun: "Termina la partita",
  categories: "Categorie",
  allCategories: "Tutte",
  nextPhrase: "Se hai già girato, la scelta vale dalla prossima frase.",
  app: "Aspetto e suoni",
  interfaceLanguage: "Menu in",
  theme: "Tema",
  themes: { auto: "Auto", light: "Chiaro", dark: "Scuro" },
  highContrast: "Contrasto elevato",
  sound: "Suoni e vibrazione",
  easy: "Parole facili",
  easyNote: "Parole che si conoscono a otto anni.",
  skip: "Consenti di saltare una parola",
  skipNote: "Una parola saltata conta come mancata.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Scopri la frase prima di finire le tue cinque vite.",
    "Gira con un tocco o con la barra spaziatrice, poi scegli una lettera. Ogni volta che compare, vale i punti usciti sulla ruota.",
    "Una lettera che non c’è costa una vita.",
    "«Turno extra» ti dà una vita, «Turno perso» te ne toglie una e «Bancarotta» ti azzera i punti.",
  ],
  doedle: [
    "Indovina la parola nascosta in cinque tentativi: scrivi una parola e premi Invio.",
    "Ogni parola indovinata vale un punto, poi ne arriva un’altra finché non scade il tempo.",
    "Vedi una parola solo se la indovini.",
  ],
  match: [
    "Tutti cercano le stesse parole, con dieci righe per ognuna. Ogni parola indovinata vale un punto.",
    "Parola per parola: la manche finisce quando tre giocatori hanno trovato la parola, o meno in una stanza piccola. Sprint: vai avanti al tuo ritmo.",
    "Vince chi trova più parole. In caso di parità c’è lo spareggio: chi risolve prima passa davanti.",
  ],
  example: { answer: "PIUMA", guess: "MAMMA" },
  marks: {
    correct: "Al posto giusto.",
    present: "Nella parola, ma altrove.",
    absent: "Non è nella parola.",
  },
  repeats:
    "Una lettera si colora solo tante volte quante compare nella parola. PIUMA ha una sola M e una sola A, quindi MAMMA dà:",
  houseRules: "Le varianti sono nelle opzioni.",
  wheelRoom: [
    "Scopri una frase dopo l’altra. Gira, poi scegli una lettera: ogni volta che compare, vale i punti usciti sulla ruota. Risolvere la frase ne vale altri 1000.",
    "A turni: una lettera o una soluzione sbagliata, «Turno perso» e «Bancarotta» fanno passare il turno. «Turno extra» dà un gettone che lo salva una volta.",
    "Tutti insieme: la frase e i giri sono uguali per tutti, e ognuno ha le sue cinque vite.",
    "Vince chi ha più punti. In caso di parità c’è lo spareggio: le lettere compaiono, e chi risolve prima passa davanti.",
  ],
};
