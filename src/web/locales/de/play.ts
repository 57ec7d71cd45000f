import type * as en from "../en/play.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Rad",
  home: "Startseite",
  back: "Zurück",
  help: "Spielanleitung",
  settings: "Einstellungen",
  close: "Schließen",
  cancel: "Abbrechen",
  loading: "Wird geladen …",
  stillLoading: "Das dauert länger",
  loadFailed: "Das Laden hat nicht geklappt",
  loadAdvice: "Prüfe deine Verbindung und versuche es noch einmal. Deine Spiele sind sicher.",
  updatedAdvice:
    "Doedle wurde aktualisiert. Versuche es noch einmal, um die neue Version zu laden.",
  wordsAdvice:
    "Diese Wörter brauchen einmal eine Verbindung. Versuche es wieder oder wähle in den Einstellungen eine andere Sprache oder Länge.",
  retry: "Noch einmal versuchen",
  notFound: "Hier ist nichts",
  notFoundAdvice: "Prüfe den Link oder wähle auf der Startseite ein Spiel.",
  packEmpty: "Keine Wörter für dieses Spiel",
  packEmptyAdvice:
    "Dieses Paket gibt es in diesem Browser nicht, oder kein Eintrag passt zum Spiel.",
  packs: "Wortpakete",
  ownWords: "Eigene Wörter",
  progress: (number, of) => `${number} von ${of}`,
  points: "Punkte",
  hint: "Hinweis",
  keyboard: "Tastatur",
  enter: "Eingabe",
  backspace: "Buchstaben löschen",
  marks: { correct: "richtig", present: "woanders", absent: "nicht enthalten" },
};

export const board: Translated<typeof en.board> = {
  board: "Spielfeld",
  row: (number) => `Zeile ${number}`,
  empty: "leer",
  letters: (count) => `${count} Buchstaben`,
  timeLeft: "Restzeit",
  secondsLeft: (count) => `Noch ${count} Sekunden`,
  solved: (word) => `Richtig! Es war ${word}.`,
  missed: "Falsch: keine Zeile mehr frei.",
  unfinished: "Dieses Wort ist vorbei.",
  itWas: (word) => `Es war ${word}.`,
  meaning: "Bedeutung",
  noMeaning: "Das Wörterbuch hat keinen Eintrag zu diesem Wort.",
  words: (count) => counted(count, "Wort", "Wörter"),
  keepLetter: (letter, position) => `Buchstabe ${position} muss ${letter} sein`,
  useLetter: (letter, count) =>
    `Dein Wort braucht ${["ein", "zwei", "drei"][count - 1] ?? count} ${letter}`,
  refusals: {
    "too-short": "Zu kurz: Fülle die Zeile",
    "too-long": "Zu viele Buchstaben",
    "not-a-word": "Nicht in der Wortliste",
    "already-tried": "Schon versucht",
    "word-over": "Zu spät: Das Wort ist vorbei",
    "game-over": "Das Spiel ist vorbei",
  },
  skip: "Überspringen",
  skipped: "Übersprungen.",
  startsWith: (letter) => `Beginnt mit ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Tippe ein Wort mit ${letters} Buchstaben.`,
  clockWaits: "Dann startet die Uhr.",
  guess: (number, of) => `Versuch ${number} von ${of}`,
  finish: "Beenden",
  yourWords: "Deine Wörter",
  noWordsYet: "Jedes erratene Wort gibt einen Punkt, dann folgt ein neues.",
};
