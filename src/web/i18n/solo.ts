import { defineText } from "./text.ts";

export const soloText = defineText({
  en: {
    begin: (letters: number) => `Type a word of ${letters} letters.`,
    clockWaits: "The clock starts when you do.",
    guess: (number: number, of: number) => `Guess ${number} of ${of}`,
    finish: "Finish",
    yourWords: "Your words",
    noWordsYet: "Each word you guess is a point, and a new word follows.",
  },
  de: {
    begin: (letters) => `Tippe ein Wort mit ${letters} Buchstaben.`,
    clockWaits: "Dann startet die Uhr.",
    guess: (number, of) => `Versuch ${number} von ${of}`,
    finish: "Beenden",
    yourWords: "Deine Wörter",
    noWordsYet: "Jedes erratene Wort gibt einen Punkt, dann folgt ein neues.",
  },
  da: {
    begin: (letters) => `Skriv et ord på ${letters} bogstaver.`,
    clockWaits: "Uret starter, når du gør.",
    guess: (number, of) => `Gæt ${number} af ${of}`,
    finish: "Afslut",
    yourWords: "Dine ord",
    noWordsYet: "Hvert ord, du gætter, giver et point, og så kommer der et nyt.",
  },
});
