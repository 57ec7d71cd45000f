import type * as en from "../en/review.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Ord",
  thinking: "Gennemgår dine gæt …",
  noGuesses: "Du gættede ikke i dette spil. Spil et ord, så kommer analysen her.",
  noList:
    "Ordet kan ikke analyseres: intet ord på listerne i denne browser passer til farverne. Det kom nok fra en ordpakke. Du kan stadig analysere andre ord.",
  solvedIn: (rows) => `Løst på ${rows} gæt`,
  unsolvedAfter: (rows) => `Ikke fundet på ${rows} gæt`,
  summary: (skill, luck) => `Dygtighed ${skill} af 100 · ${luck}`,
  figures: (skill, luck) => `Dygtighed ${skill} · ${luck}`,
  hiddenInSolo:
    "Ordet forbliver skjult, så der er ingen ordlister eller forslag. Slå “Vis ord, der ikke blev gættet” til nedenfor for at se dem.",
  hiddenInMatch: "Ordet forbliver skjult, så der er ingen ordlister eller forslag.",
  wordsLeft: "Ord tilbage efter hvert gæt",
  start: "Start",
  narrowed: (before, after) => `${formatNumber(before)} ord før, ${formatNumber(after)} efter`,
  foundAmong: (before) =>
    before === 1 ? "Det eneste ord tilbage" : `Fundet blandt ${formatNumber(before)} ord`,
  withheld: (count) =>
    `Ikke vist: ${formatNumber(count)}, som kan være et ord, du ikke gættede, eller som vi aldrig foreslår.`,
  grades: {
    best: "Bedst",
    excellent: "Fornemt",
    great: "Stærkt",
    good: "Godt",
    fair: "Middel",
    weak: "Svagt",
  },
  luck: {
    "very-lucky": "Meget heldig",
    lucky: "Heldig",
    average: "Almindeligt held",
    unlucky: "Uheldig",
    "very-unlucky": "Meget uheldig",
    none: "Intet held indblandet",
  },
  noneBetter: "Intet almindeligt ord var bedre.",
  noneFound: "Vi fandt ikke et bedre gæt.",
  bestGuess: "Bedste gæt:",
  bestFound: "Det bedste, vi fandt:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} efterlader højst ${formatNumber(few)} ord, ${played} op til ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} deler de mulige ord i ${counted(many, "gruppe", "grupper")}, ${played} kun i ${few}.`,
    "could-win": (best, played) => `${best} kunne have været ordet; det kunne ${played} ikke.`,
    later: (best, played) =>
      `Efter ${best} er de mulige ord lettere at skelne end efter ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Brugt tid",
  tryAgain: "Prøv igen herfra",
  yourGame: "Dit spil",
  solverGame: "Computerens spil",
  basis: {
    pack: (count) => `Målt mod pakkens ${formatNumber(count)} ord af denne længde.`,
    common: (count) => `Målt mod ${formatNumber(count)} almindelige ord.`,
    accepted: (count) =>
      `Intet almindeligt ord passer, så der er målt mod alle ${formatNumber(count)} tilladte ord.`,
  },
  caveats: {
    hostPack: "Spillerne får aldrig tilsendt værtens pakke.",
    challenge: "En udfordring indeholder ikke den liste, som ordene kom fra.",
    packGone: "Pakken er ændret eller findes ikke længere i denne browser.",
  },
  explain: "Hvad betyder tallene?",
  explanations: [
    "Dygtighed vurderer et gæt ud fra det, du vidste, da du gættede. 100 er lige så godt som det bedste, vi fandt; 0 er en spildt række.",
    "Held sammenligner dine farver med dem, du kunne have fået. Heldige farver efterlader færre ord end de fleste.",
    "“Bedst” betyder, at intet almindeligt ord var bedre. Så længe der er mange ord tilbage, prøver vi kun lovende gæt og siger “det bedste, vi fandt”.",
  ],
  wheel: {
    noSpins: "Du drejede aldrig hjulet, så held spillede ingen rolle. Drej for at få point.",
    scored: (points, spins) => `${formatNumber(points)} point på ${spins} drej`,
    expected: (points) => `I gennemsnit ville dine bogstaver give omkring ${formatNumber(points)}.`,
    gained: (points) => `Heldet gav dig ${formatNumber(points)} mere.`,
    lost: (points) => `Uheld kostede dig ${formatNumber(points)}.`,
    even: "Held gjorde ingen forskel.",
    bySpin: "Point efter hvert drej",
    spin: "Drej",
    letter: "Bogstav",
    attempts: { right: "Løst", wrong: "Forkert løsning" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => `De seneste ${days} dage`,
  skill: "Dygtighed",
  luck: "Held",
  scale: "Dygtighed 100 er lige så godt som computeren. Held 50 er gennemsnittet.",
  working: (count) => `Gennemgår ${formatNumber(count)} spil mere …`,
  byDay: "Dygtighed, dag for dag",
  openers: "Dine startord",
  opener: "Ord",
  played: "Spillet",
  guesses: "Gæt",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Samme spor, og ethvert ord, der passer, er muligt.",
  before: (guess) => `Sidst spillede du ${guess} her.`,
  onceMore: "En gang til",
  gone: "Ingen position at spille",
  goneAdvice:
    "Det spil er ikke på denne enhed, eller også passer kun et ord, du ikke gættede. Et ord, der ikke blev gættet, forbliver skjult.",
  prompt: (number, of) => `Position ${number} af ${of}: find det bedste gæt.`,
  compare: (guess, skill) => `I dit spil gættede du på ${guess}, med dygtighed ${skill}.`,
  next: "Næste",
  choosing: "Kigger dine spil igennem…",
  empty: "Intet at øve",
  emptyAdvice:
    "Øvelsen giver dig de svageste gæt fra dine egne spil. Spil et par ord, og kom så igen.",
  done: "Dagens øvelse er klaret",
  score: (today, earlier) => `Dygtighed ${today} i dag og ${earlier} i dine spil.`,
  tomorrow:
    "Der er en ny i morgen. En position kommer igen, indtil du finder et stærkt gæt til den.",
  earlier: "Dengang",
  today: "I dag",
};
