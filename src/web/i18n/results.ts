import { defineText } from "./text.ts";

export const resultsText = defineText({
  en: {
    endedBy: { time: "Time’s up!", words: "That was the last word!", player: "Run finished" },
    gotIt: "You got it!",
    notThisTime: "Not this time",
    guessed: (count: number): string => (count === 1 ? "word guessed" : "words guessed"),
    inRows: (count: number) => (count === 1 ? "First guess" : `${count} guesses`),
    missed: "Missed",
    unfinished: "Not finished",
    again: "Play again",
    review: "Review",
    share: "Share",
  },
  de: {
    endedBy: {
      time: "Die Zeit ist um!",
      words: "Das war das letzte Wort!",
      player: "Lauf beendet",
    },
    gotIt: "Geschafft!",
    notThisTime: "Diesmal nicht",
    guessed: (count) => (count === 1 ? "Wort erraten" : "Wörter erraten"),
    inRows: (count) => (count === 1 ? "Erster Versuch" : `${count} Versuche`),
    missed: "Verpasst",
    unfinished: "Nicht beendet",
    again: "Noch einmal",
    review: "Analyse",
    share: "Teilen",
  },
  da: {
    endedBy: {
      time: "Tiden er gået!",
      words: "Det var det sidste ord!",
      player: "Spillet er slut",
    },
    gotIt: "Du klarede det!",
    notThisTime: "Ikke denne gang",
    guessed: () => "ord gættet",
    inRows: (count) => (count === 1 ? "Første gæt" : `${count} gæt`),
    missed: "Ikke gættet",
    unfinished: "Ikke færdigt",
    again: "Spil igen",
    review: "Analyse",
    share: "Del",
  },
});
