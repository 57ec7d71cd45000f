import { counted } from "../format.ts";

export const home = {
  tagline: "Word games for a family, an office or a class.",
  doedle: "Guess word after word against the clock.",
  wheel: "Spin, pick letters and uncover the phrase.",
  waiting: "Waiting for you",
  newToday: "New today",
  alone: "Play alone",
  together: "Play together",
  teach: "Teach",
  match: "Live match",
  matchNote: "Doedle or Wheel, for 2 to 1,000. One link joins.",
  night: "Game night",
  bots: "Play against bots",
  findMatch: "Find a match",
  ladder: "Ladder",
  arenas: "Arenas",
  drill: "Daily drill",
  daily: "Daily puzzles",
  leagues: "Leagues",
  me: "Me",
  stats: "Stats",
  backToRoom: (code: string) => `Back to room ${code}`,
  /** Three guesses for the picture of a board; the last is the answer. */
  sample: ["CROWD", "WORLD", "WORDS"],
  sources: "Word sources and licences",
  homework: "Homework",
  classes: "Classes",
  classesNote: "Your own words, as homework or a lesson.",
  privacy: "Privacy",
  code: "Got a code?",
  go: "Go",
  badCode: "That is not a code: check each character.",
  toPractise: (count: number): string =>
    `${count} ${count === 1 ? "word" : "words"} to practise today`,
};

export const daily = {
  names: {
    doedle: "Daily Doedle",
    wheel: "Daily Wheel",
    doedle2: "Daily Double",
    doedle4: "Daily Four",
  },
  notes: {
    doedle: "One word, five guesses.",
    wheel: "One phrase, the same spins for all.",
    doedle2: "Two words at once, seven guesses.",
    doedle4: "Four words at once, nine guesses.",
  },
  states: { new: "Not played", started: "Under way", won: "Won", lost: "Lost" },
  actions: { new: "Play", started: "Continue", won: "See result", lost: "See result" },
  streak: (days: number) => `Streak: ${counted(days, "day", "days")}`,
  best: (days: number) => `Best: ${days}`,
  nextIn: (hours: number, minutes: number) => `New puzzles in ${hours} h ${minutes} min`,
  toLeagues: "Compare in a league",
  archive: "Archive",
  puzzle: "Puzzle",
  archiveNote: "Play any day that you missed. Only a win on the day itself counts for a streak.",
  toToday: "Today’s puzzle",
  noPuzzle: "No puzzle for this date",
  noPuzzleAdvice: (first: string) => `There is one for each day from ${first} until today.`,
  forLeague: (league: string, puzzle: string) => `Play for ${league}: ${puzzle}`,
};

export const calendar = { previous: "Previous month", next: "Next month" };

export const challenge = {
  you: "You",
  friend: "Your friend",
  challenger: "Challenger",
  opponent: "Opponent",
  ghost: "Ghost",
  invites: "challenges you",
  winners: (name: string) => ({
    you: "You win the challenge!",
    ghost: `${name} wins this one`,
    draw: "A draw!",
  }),
  words: "Words",
  guesses: "Guesses",
  time: "Time",
  ranking: {
    doedle: "Most words win, then the fewest guesses for them, then the shorter time.",
    wheel: "Uncovering the phrase wins, then the most points, then the most lives.",
  },
  countsAsDaily: "Counts as your daily",
  maySolve: "You may solve the phrase",
  reply: "Send result back",
  replyNote: (name: string) => `This link shows ${name} who won.`,
  replyLink: "Link to the result",
  problems: {
    empty: {
      title: "No challenge here",
      advice:
        "Open the whole link that you were sent, or finish a game and choose Share to make one.",
    },
    damaged: {
      title: "This link is damaged",
      advice: "Part of it may have been cut off. Copy the whole link, or ask for it again.",
    },
    newer: {
      title: "This link needs a newer version",
      advice: "Go online, reload the page, and open the link again.",
    },
  },
  dailyOf: (date: string) => `The daily of ${date}`,
};
