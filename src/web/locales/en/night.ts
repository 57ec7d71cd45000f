import { counted, formatNumber } from "../format.ts";

const letters = (count: number): string => counted(count, "letter", "letters");
const points = (count: number): string => counted(count, "point", "points");

export const night = {
  title: "Game night",
  note: "Short rounds of Doedle and Wheel, one table and one champion. After Start it runs by itself.",
  screenAdvice: "Have a TV? Open the big screen there. Without one, every phone shows it all.",
  length: "Length",
  minutes: (count: number): string => `${count} min`,
  about: (count: number): string => `About ${count} minutes`,
  sharing: "In rounds that need a device each, you play this one together and get the same points.",
  names: {
    doedle: "Doedle",
    turns: "Take turns",
    "toss-ups": "Toss-ups",
    all: "All at once",
    guests: "Guests’ phrases",
    final: "The final",
    "shared-final": "The final",
    "play-off": "Sudden death",
    "shared-play-off": "Sudden death",
  },
  /** One sentence each, to be read from a sofa. */
  rules: {
    doedle: "Find the word in as few guesses as you can, and then we all see what you tried.",
    turns: "Spin and pick one letter each, and buzz in to solve once half the letters show.",
    "toss-ups": "Letters appear one by one: you have one try, and the sooner, the more points.",
    all: "Everyone spins for the same phrase on their own phone, with five lives.",
    guests: "Write a secret phrase, and score if some of the others solve it, but not all.",
    final: "Two last words of Doedle, and your place counts double.",
    "shared-final": "Four last toss-ups, and your place counts double.",
    "play-off": "It is a tie at the top: the first of them to find the word is the champion.",
    "shared-play-off":
      "It is a tie at the top: the first of them to solve the phrase is the champion.",
  },
  round: (number: number): string => `Round ${number}`,
  timeLeft: (minutes: number): string => `about ${minutes} min to go`,
  after: (number: number): string => `After round ${number}`,
  table: "The evening’s table",
  gained: (count: number): string => `${points(count)} in this round`,
  climbed: (count: number): string => `up ${counted(count, "place", "places")}`,
  fell: (count: number): string => `down ${counted(count, "place", "places")}`,
  climbs: (name: string, count: number): string =>
    `${name} climbs ${counted(count, "place", "places")}!`,
  leads: (name: string): string => `${name} leads`,
  nextUp: (name: string): string => `Next: ${name}`,
  nextRound: "You play from the next round, level with the last place.",
  alongside: "Those who share this device play this round together.",
  drumRoll: "And the champion is…",
  champion: (name: string): string => `${name} is the champion!`,
  champions: (names: string): string => `${names} share the title!`,
  youAreChampion: "You are the champion!",
  noChampion: "No champion tonight",
  awards: "Awards",
  again: "Another night",
  waitForAgain: "Stay here: the host can start another night.",
  skip: "Skip this round",
  skipNote: "It ends for everyone, and gives no points for the evening.",
  skipNow: "Yes, skip it",
  end: "End the night",
  toFinal: "Go to the final",
  endNote: "The table stands as it is, and whoever leads is the champion.",
};

/** Each is a title, and what the player did to earn it. */
export const awards = {
  fewRows: (count: number) => [
    "Mind reader",
    `Found a word in ${counted(count, "guess", "guesses")}`,
  ],
  quick: (count: number) => ["Lightning", `Found a word in ${counted(count, "second", "seconds")}`],
  manyRows: (count: number) => ["Never gives up", `Found a word with guess number ${count}`],
  oneOff: (count: number) => [
    "So close",
    `Was one letter off ${count === 1 ? "once" : `${count} times`}`,
  ],
  blanks: (count: number) => [
    "Grey eminence",
    `Made ${counted(count, "guess", "guesses")} with no right letter`,
  ],
  words: (count: number) => ["Word hunter", `Found ${counted(count, "word", "words")}`],
  bigLetter: (count: number) => ["High roller", `Won ${points(count)} with one letter`],
  tiles: (count: number) => ["Tile turner", `Turned ${counted(count, "tile", "tiles")}`],
  bankrupt: (count: number) => ["Easy come, easy go", `Lost ${points(count)} to Bankrupt`],
  hidden: (count: number) => ["Second sight", `Solved a toss-up with ${letters(count)} hidden`],
  buzz: (count: number) => [
    "Quick finger",
    `Buzzed in and solved ${counted(count, "phrase", "phrases")}`,
  ],
  author: (count: number) => [
    "Riddler",
    `Wrote a phrase that split the room, for ${points(count)}`,
  ],
  phrases: (count: number) => ["Phrase cracker", `Solved ${counted(count, "phrase", "phrases")}`],
  moves: (count: number) => ["Good sport", `Made ${counted(count, "move", "moves")}`],
};

/** The house rules that a game night has on, and that any room can choose. */
export const party = {
  reveal: "The reveal",
  revealNote: "After each word, all see everyone’s guesses. Missed words are shown.",
  lastCall: "Last call",
  lastCallNote: "Once one has it, the rest have 45 seconds, and the last few have 25.",
  hurry: "Last call!",
  final: "A final",
  finalNote: "The last word counts double.",
  double: "Counts double",
  buzz: "Buzz in",
  buzzNote: "Once half the letters show, anyone may stop play and try to solve, once a phrase.",
  earlyPays: "Solving early pays",
  earlyPaysNote: "1,000 points for each tile that is still hidden.",
  oneLetter: "One letter a turn",
  oneLetterNote: "The turn passes after each letter, so that everyone gets to spin.",

  callOuts: { lucky: "Luckiest", bold: "Boldest", near: "Near miss" },
  callOutNotes: {
    lucky: (name: string, count: number): string =>
      count === 0
        ? `${name} got it without a single letter to go on`
        : `${name} knew ${letters(count)}, and went straight to the word`,
    bold: (name: string, count: number, guess: string): string =>
      `${name} gave up ${counted(count, "green", "greens")} for ${guess}`,
    near: (name: string, count: number, guess: string): string =>
      `${name} had ${letters(count)} in place with ${guess}`,
  },
  othersPlay: "The others are still at it.",

  buzzButton: "Buzz in!",
  buzzAs: (name: string): string => `Buzz: ${name}`,
  buzzOpen: "Anyone can buzz in!",
  buzzed: (name: string): string => `${name} has buzzed in!`,
  youBuzzed: "You have buzzed in. Type the phrase!",
  tossUpWatching: "Letters appear one by one. The sooner you solve it, the more it pays.",
  tryAgain: "Not quite. You have one more try!",

  tooFewGuests: "With fewer than three people, no writer can score.",
  guestsPhrase: "A guest’s phrase",
  write: "Write a secret phrase",
  writeNote: "You score if some of the others solve it, but not all.",
  onPhones: "Everyone writes a secret phrase on their phone.",
  phrase: "Your phrase",
  clue: "A clue",
  send: "Send",
  sent: "Sent. You can still change it.",
  sentCount: (count: number, of: number): string => `${count} of ${of} have sent theirs`,
  yours: "This one is yours. Keep a straight face!",
  writtenBy: (name: string): string => `Written by ${name}.`,
  authorScores: (name: string, count: number): string =>
    `Written by ${name}, who scores ${formatNumber(count)}!`,
  veto: "Veto this phrase",
  vetoNote: "It is dropped unseen, and nobody keeps what they have earned on it.",
  vetoNow: "Yes, veto it",
  vetoed: "The host has vetoed that one.",
  refusals: {
    "someone-solves": "Someone else is solving",
    "too-early-to-buzz": "Half the letters have to show first",
    "own-turn": "It is your turn: spin or solve",
    "buzzed-once": "You have buzzed in on this phrase already",
    "phrase-too-short": "A phrase needs at least 3 letters.",
    "phrase-too-long": "A phrase can have up to 60 characters, and 24 in one word.",
    "phrase-no-key": "It has a letter that is not on this game’s keyboard.",
    "clue-needed": "Give a clue too.",
    "clue-gives-away": "That clue gives the phrase away. Try another.",
    "clue-too-long": "A clue can have up to 80 characters.",
    rude: "That has a word which is blocked here. Try another.",
  },

  reactions: "Reactions",
  reactionsNote: "Those who wait can send a laugh or a clap to the big screen.",
  reactionNames: { laugh: "Laugh", clap: "Clap", wow: "Wow", groan: "Groan", love: "Love it" },
};
