import type * as en from "../en/play.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Hjulet",
  home: "Forside",
  back: "Tilbage",
  help: "Sådan spiller du",
  settings: "Indstillinger",
  close: "Luk",
  cancel: "Annullér",
  loading: "Indlæser …",
  stillLoading: "Det tager lang tid",
  loadFailed: "Det kunne ikke indlæses",
  loadAdvice: "Tjek din forbindelse, og prøv igen. Dine spil er i sikkerhed.",
  updatedAdvice: "Doedle er blevet opdateret. Prøv igen for at hente den nye version.",
  wordsAdvice:
    "Disse ord kræver forbindelse én gang. Prøv igen, eller vælg et andet sprog eller en anden længde under Indstillinger.",
  retry: "Prøv igen",
  notFound: "Her er ingenting",
  notFoundAdvice: "Tjek linket, eller vælg et spil på forsiden.",
  packEmpty: "Ingen ord til dette spil",
  packEmptyAdvice: "Pakken findes ikke i denne browser, eller intet i den passer til spillet.",
  packs: "Ordpakker",
  ownWords: "Egne ord",
  progress: (number, of) => `${number} af ${of}`,
  points: "Point",
  hint: "Ledetråd",
  keyboard: "Tastatur",
  enter: "Enter",
  backspace: "Slet bogstav",
  marks: { correct: "rigtigt", present: "et andet sted", absent: "ikke med" },
};

export const board: Translated<typeof en.board> = {
  board: "Spilleplade",
  row: (number) => `Række ${number}`,
  empty: "tom",
  letters: (count) => `${count} bogstaver`,
  timeLeft: "Tid tilbage",
  secondsLeft: (count) => `${count} sekunder tilbage`,
  solved: (word) => `Rigtigt! Det var ${word}.`,
  missed: "Forkert: ikke flere rækker.",
  unfinished: "Det ord er slut.",
  itWas: (word) => `Det var ${word}.`,
  meaning: "Betydning",
  noMeaning: "Ordbogen har ikke noget opslag om dette ord.",
  words: (count) => counted(count, "ord", "ord"),
  keepLetter: (letter, position) => `Bogstav ${position} skal være ${letter}`,
  useLetter: (letter, count) =>
    count === 1
      ? `Dit gæt skal indeholde ${letter}`
      : `Dit gæt skal indeholde ${["to", "tre"][count - 2] ?? count} ${letter}'er`,
  refusals: {
    "too-short": "For kort: udfyld rækken",
    "too-long": "For mange bogstaver",
    "not-a-word": "Ikke på ordlisten",
    "already-tried": "Allerede prøvet",
    "word-over": "For sent: det ord er slut",
    "game-over": "Spillet er slut",
  },
  skip: "Spring over",
  skipped: "Sprunget over.",
  startsWith: (letter) => `Begynder med ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Skriv et ord på ${letters} bogstaver.`,
  clockWaits: "Uret starter, når du gør.",
  guess: (number, of) => `Gæt ${number} af ${of}`,
  finish: "Afslut",
  yourWords: "Dine ord",
  noWordsYet: "Hvert ord, du gætter, giver et point, og så kommer der et nyt.",
};
