import { counted } from "../format.ts";

export const common = {
  wheel: "Wheel",
  home: "Home",
  back: "Back",
  help: "How to play",
  settings: "Settings",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  stillLoading: "This is taking long",
  loadFailed: "That did not load",
  loadAdvice: "Check your connection and try again. Your games are safe.",
  updatedAdvice: "Doedle has been updated. Try again to load the new version.",
  wordsAdvice:
    "These words need a connection once. Try again, or pick another language or length in the settings.",
  retry: "Try again",
  notFound: "There is nothing here",
  notFoundAdvice: "Check the link, or pick a game on the home page.",
  packEmpty: "No words for this game",
  packEmptyAdvice: "This pack is not in this browser, or none of its entries suits the game.",
  packs: "Word packs",
  ownWords: "Own words",
  progress: (number: number, of: number): string => `${number} of ${of}`,
  points: "Points",
  hint: "Hint",
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Delete letter",
  marks: { correct: "correct", present: "elsewhere", absent: "absent" },
};

export const board = {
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
  skip: "Skip",
  skipped: "Skipped.",
  startsWith: (letter: string) => `Starts with ${letter}`,
};

export const solo = {
  begin: (letters: number) => `Type a word of ${letters} letters.`,
  clockWaits: "The clock starts when you do.",
  guess: (number: number, of: number) => `Guess ${number} of ${of}`,
  finish: "Finish",
  yourWords: "Your words",
  noWordsYet: "Each word you guess is a point, and a new word follows.",
};
