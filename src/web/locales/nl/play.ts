import type * as en from "../en/play.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Rad",
  home: "Startpagina",
  back: "Terug",
  help: "Speluitleg",
  settings: "Instellingen",
  close: "Sluiten",
  cancel: "Annuleren",
  loading: "Laden…",
  stillLoading: "Dit duurt lang",
  loadFailed: "Laden is niet gelukt",
  loadAdvice: "Controleer je verbinding en probeer het opnieuw. Je spellen zijn veilig.",
  updatedAdvice: "Doedle is bijgewerkt. Probeer het opnieuw om de nieuwe versie te laden.",
  wordsAdvice:
    "Voor deze woorden moet je één keer online zijn. Probeer het opnieuw, of kies in de instellingen een andere taal of lengte.",
  retry: "Probeer opnieuw",
  notFound: "Hier is niets",
  notFoundAdvice: "Controleer de link of kies een spel op de startpagina.",
  packEmpty: "Geen woorden voor dit spel",
  packEmptyAdvice: "Dit pakket staat niet in deze browser, of geen enkel item past bij het spel.",
  packs: "Woordpakketten",
  ownWords: "Eigen woorden",
  progress: (number, of) => `${number} van ${of}`,
  points: "Punten",
  hint: "Hint",
  keyboard: "Toetsenbord",
  enter: "Enter",
  backspace: "Letter wissen",
  marks: { correct: "goed", present: "ergens anders", absent: "zit er niet in" },
};

export const board: Translated<typeof en.board> = {
  board: "Bord",
  row: (number) => `Rij ${number}`,
  empty: "leeg",
  letters: (count) => counted(count, "letter", "letters"),
  timeLeft: "Tijd over",
  secondsLeft: (count) => `Nog ${counted(count, "seconde", "seconden")}`,
  solved: (word) => `Goed! Het was ${word}.`,
  missed: "Fout: geen rijen meer.",
  unfinished: "Dat woord is voorbij.",
  itWas: (word) => `Het was ${word}.`,
  meaning: "Betekenis",
  noMeaning: "Dit woord staat niet in het woordenboek.",
  words: (count) => counted(count, "woord", "woorden"),
  keepLetter: (letter, position) => `Letter ${position} moet een ${letter} zijn`,
  useLetter: (letter, count) =>
    `Gebruik ${["een", "twee keer de", "drie keer de"][count - 1] ?? `${count} keer de`} ${letter}`,
  refusals: {
    "too-short": "Te kort: vul de rij",
    "too-long": "Te veel letters",
    "not-a-word": "Niet in de woordenlijst",
    "already-tried": "Al geprobeerd",
    "word-over": "Te laat: dat woord is voorbij",
    "game-over": "Het spel is afgelopen",
  },
  skip: "Passen",
  skipped: "Gepast.",
  startsWith: (letter) => `Begint met ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Typ een woord van ${counted(letters, "letter", "letters")}.`,
  clockWaits: "Dan start de klok.",
  guess: (number, of) => `Poging ${number} van ${of}`,
  finish: "Stoppen",
  yourWords: "Jouw woorden",
  noWordsYet: "Elk geraden woord is een punt, en dan volgt een nieuw woord.",
};
