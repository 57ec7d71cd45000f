import { counted, formatNumber } from "../format.ts";

export const review = {
  word: "Word",
  thinking: "Working through your guesses…",
  noGuesses: "You made no guess in this game. Play a word, and its review will be here.",
  noList:
    "This word can’t be reviewed: no word in this browser’s lists fits its colours. It probably came from a word pack. You can still review other words.",
  solvedIn: (rows: number) => `Solved in ${counted(rows, "guess", "guesses")}`,
  unsolvedAfter: (rows: number) => `Not found in ${counted(rows, "guess", "guesses")}`,
  summary: (skill: number, luck: string) => `Skill ${skill} of 100 · ${luck}`,
  figures: (skill: number, luck: string) => `Skill ${skill} · ${luck}`,
  hiddenInSolo:
    "The word stays hidden, so there are no word lists or suggestions. “Show missed words” below reveals them.",
  hiddenInMatch: "The word stays hidden, so there are no word lists or suggestions.",
  wordsLeft: "Words left after each guess",
  start: "Start",
  narrowed: (before: number, after: number) =>
    `${counted(before, "word", "words")} before, ${formatNumber(after)} after`,
  foundAmong: (before: number) =>
    before === 1 ? "The only word left" : `Found among ${formatNumber(before)} words`,
  withheld: (count: number) =>
    `Not listed: ${formatNumber(count)} that could be a word you missed, or that we never suggest.`,
  grades: {
    best: "Best",
    excellent: "Excellent",
    great: "Great",
    good: "Good",
    fair: "Fair",
    weak: "Weak",
  },
  luck: {
    "very-lucky": "Very lucky",
    lucky: "Lucky",
    average: "Average luck",
    unlucky: "Unlucky",
    "very-unlucky": "Very unlucky",
    none: "No luck involved",
  },
  noneBetter: "No everyday word was better.",
  noneFound: "We found no better guess.",
  bestGuess: "Best guess:",
  bestFound: "Best we found:",
  /** Each gets the better guess, the played one, and a figure for each. */
  reasons: {
    "worst-case": (best: string, played: string, few: number, many: number) =>
      `${best} leaves at most ${counted(few, "word", "words")}; ${played} up to ${formatNumber(many)}.`,
    groups: (best: string, played: string, many: number, few: number) =>
      `${best} sorts the words left into ${counted(many, "group", "groups")}; ${played} into only ${few}.`,
    "could-win": (best: string, played: string) =>
      `${best} could have been the word; ${played} could not.`,
    later: (best: string, played: string) =>
      `The words that ${best} leaves are easier to tell apart than those after ${played}.`,
  },
  took: (seconds: number): string => `${seconds} s`,
  timeTaken: "Time taken",
  tryAgain: "Try again from here",
  yourGame: "Your game",
  solverGame: "The solver’s game",
  basis: {
    pack: (count: number) =>
      `Measured against the pack’s ${counted(count, "word", "words")} of this length.`,
    common: (count: number) => `Measured against ${formatNumber(count)} common words.`,
    accepted: (count: number) =>
      `No common word fits, so this is measured against all ${formatNumber(count)} accepted words.`,
  },
  caveats: {
    hostPack: "Players are never sent the host’s pack.",
    challenge: "A challenge does not include the list that its words came from.",
    packGone: "The pack has changed, or is no longer in this browser.",
  },
  explain: "What do the figures mean?",
  explanations: [
    "Skill judges a guess by what you knew when you made it. 100 is as good as the best guess we found; 0 is a wasted row.",
    "Luck compares the colours you got with those you could have got. Lucky colours leave fewer words than most.",
    "“Best” means that no everyday word could do better. While many words are left we try only promising guesses, and say “best we found”.",
  ],
  wheel: {
    noSpins: "You never spun the wheel, so luck played no part. Spin next time to earn points.",
    scored: (points: number, spins: number) =>
      `${formatNumber(points)} points in ${counted(spins, "spin", "spins")}`,
    expected: (points: number) =>
      `With average spins, your letters would earn about ${formatNumber(points)}.`,
    gained: (points: number) => `Luck gave you ${formatNumber(points)} more.`,
    lost: (points: number) => `Bad luck cost you ${formatNumber(points)}.`,
    even: "Luck made no difference.",
    bySpin: "Score after each spin",
    spin: "Spin",
    letter: "Letter",
    attempts: { right: "Solved it", wrong: "Wrong solution" },
  },
};

export const coaching = {
  title: (days: number) => `The last ${days} days`,
  skill: "Skill",
  luck: "Luck",
  scale: "Skill 100 is as good as the solver. Luck 50 is average.",
  working: (count: number) => `Reviewing ${counted(count, "more game", "more games")}…`,
  byDay: "Skill, day by day",
  openers: "Your openers",
  opener: "Word",
  played: "Played",
  guesses: "Guesses",
};

export const drill = {
  retryPrompt: "The word may be any that fits these clues.",
  before: (guess: string): string => `Last time you played ${guess} here.`,
  onceMore: "Once more",
  gone: "No position to play",
  goneAdvice:
    "That game is not on this device, or only a word that you missed still fits. A missed word stays hidden.",
  prompt: (number: number, of: number): string =>
    `Position ${number} of ${of}: find the best guess.`,
  compare: (guess: string, skill: number): string =>
    `In your game you played ${guess}, for skill ${skill}.`,
  next: "Next",
  choosing: "Looking through your games…",
  empty: "Nothing to drill",
  emptyAdvice:
    "The drill serves the weakest guesses of your own games. Play a few words, and come back.",
  done: "Today’s drill is done",
  score: (today: number, earlier: number): string =>
    `Skill ${today} today, and ${earlier} in your games.`,
  tomorrow:
    "There is a new one tomorrow. A position comes back until you find a great guess for it.",
  earlier: "Then",
  today: "Today",
};
