import { counted, defineText } from "./text.ts";

export const boardText = defineText({
  en: {
    board: "Board",
    row: (number: number) => `Row ${number}`,
    empty: "empty",
    letters: (count: number) => `${count} letters`,
    timeLeft: "Time left",
    secondsLeft: (count: number) => `${count} seconds left`,
    solved: (word: string) => `Right! It was ${word}.`,
    missed: "Wrong: no rows left.",
    unfinished: "That word is over.",
    itWas: (word: string) => `It was ${word}.`,
    meaning: "Meaning",
    noMeaning: "The dictionary has no entry for this word.",
    words: (count: number) => counted(count, "word", "words"),
    keepLetter: (letter: string, position: number) => `Letter ${position} must be ${letter}`,
    useLetter: (letter: string, count: number) =>
      count === 1
        ? `Your guess needs the letter ${letter}`
        : `Your guess needs ${["two", "three"][count - 2] ?? count} ${letter}s`,
    refusals: {
      "too-short": "Too short: fill the row",
      "too-long": "Too many letters",
      "not-a-word": "Not in the word list",
      "already-tried": "Already tried",
      "word-over": "Too late: that word is over",
      "game-over": "The game is over",
    },
  },
  de: {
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
  },
  da: {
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
  },
});
