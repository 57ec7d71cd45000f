import type * as en from "../en/play.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Ruota",
  home: "Home",
  back: "Indietro",
  help: "Come si gioca",
  settings: "Opzioni",
  close: "Chiudi",
  cancel: "Annulla",
  loading: "Caricamento…",
  stillLoading: "Ci vuole più del solito",
  loadFailed: "Caricamento non riuscito",
  loadAdvice: "Controlla la connessione e riprova. Le tue partite sono al sicuro.",
  updatedAdvice: "Doedle è stato aggiornato. Riprova per caricare la nuova versione.",
  wordsAdvice:
    "Per queste parole serve una connessione, la prima volta. Riprova, o scegli un’altra lingua o lunghezza nelle opzioni.",
  retry: "Riprova",
  notFound: "Qui non c’è niente",
  notFoundAdvice: "Controlla il link, o scegli un gioco dalla home.",
  packEmpty: "Nessuna parola per questo gioco",
  packEmptyAdvice:
    "Il pacchetto non è in questo browser, oppure nessuna delle sue voci è adatta al gioco.",
  packs: "Pacchetti",
  ownWords: "Parole tue",
  progress: (number, of) => `${number} di ${of}`,
  points: "Punti",
  hint: "Indizio",
  keyboard: "Tastiera",
  enter: "Invio",
  backspace: "Cancella lettera",
  marks: { correct: "giusta", present: "altrove", absent: "assente" },
};

export const board: Translated<typeof en.board> = {
  board: "Griglia",
  row: (number) => `Riga ${number}`,
  empty: "vuota",
  letters: (count) => counted(count, "lettera", "lettere"),
  timeLeft: "Tempo rimasto",
  secondsLeft: (count) => `Ancora ${counted(count, "secondo", "secondi")}`,
  solved: (word) => `Giusto! Era ${word}.`,
  missed: "Sbagliato: righe finite.",
  unfinished: "Questa parola è chiusa.",
  itWas: (word) => `Era ${word}.`,
  meaning: "Significato",
  noMeaning: "Il dizionario non ha una definizione per questa parola.",
  words: (count) => counted(count, "parola", "parole"),
  keepLetter: (letter, position) => `La ${position}ª lettera deve essere ${letter}`,
  useLetter: (letter, count) =>
    `Devi usare ${plural(count, "la lettera", ["due", "tre"][count - 2] ?? String(count))} ${letter}`,
  refusals: {
    "too-short": "Troppo corta: riempi la riga",
    "too-long": "Troppe lettere",
    "not-a-word": "Non è nell’elenco",
    "already-tried": "Già provata",
    "word-over": "Troppo tardi: parola chiusa",
    "game-over": "La partita è finita",
  },
  skip: "Salta",
  skipped: "Saltata.",
  startsWith: (letter) => `Inizia per ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Scrivi una parola di ${counted(letters, "lettera", "lettere")}.`,
  clockWaits: "Il tempo parte quando inizi.",
  guess: (number, of) => `Tentativo ${number} di ${of}`,
  finish: "Termina",
  yourWords: "Le tue parole",
  noWordsYet: "Ogni parola indovinata vale un punto, poi ne arriva un’altra.",
};
