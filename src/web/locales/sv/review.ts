import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Ord",
  thinking: "Går igenom dina gissningar…",
  noGuesses: "Du gissade inget i det här spelet. Spela ett ord, så kommer analysen här.",
  noList:
    "Ordet går inte att analysera: inget ord i webbläsarens listor passar färgerna. Det kom nog från ett ordpaket. Andra ord går fortfarande att analysera.",
  solvedIn: (rows) => `Löst på ${counted(rows, "gissning", "gissningar")}`,
  unsolvedAfter: (rows) => `Inte löst på ${counted(rows, "gissning", "gissningar")}`,
  summary: (skill, luck) => `Skicklighet ${skill} av 100 · ${luck}`,
  figures: (skill, luck) => `Skicklighet ${skill} · ${luck}`,
  hiddenInSolo:
    "Ordet förblir dolt, så här finns inga ordlistor eller förslag. Med ”Visa missade ord” nedan får du se dem.",
  hiddenInMatch: "Ordet förblir dolt, så här finns inga ordlistor eller förslag.",
  wordsLeft: "Ord kvar efter varje gissning",
  start: "Start",
  narrowed: (before, after) => `${formatNumber(before)} ord före, ${formatNumber(after)} efter`,
  foundAmong: (before) =>
    plural(before, "Det enda ordet kvar", `Hittat bland ${formatNumber(before)} ord`),
  withheld: (count) =>
    `Visas inte: ${formatNumber(count)} som kan vara ett ord du missade, eller som vi aldrig föreslår.`,
  grades: {
    best: "Bäst",
    excellent: "Utmärkt",
    great: "Mycket bra",
    good: "Bra",
    fair: "Okej",
    weak: "Svag",
  },
  luck: {
    "very-lucky": "Stor tur",
    lucky: "Tur",
    average: "Normal tur",
    unlucky: "Otur",
    "very-unlucky": "Stor otur",
    none: "Ingen tur inblandad",
  },
  noneBetter: "Inget vardagligt ord var bättre.",
  noneFound: "Vi hittade ingen bättre gissning.",
  bestGuess: "Bästa gissningen:",
  bestFound: "Bästa vi hittade:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} lämnar högst ${formatNumber(few)} ord, ${played} upp till ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} delar orden som är kvar i ${counted(many, "grupp", "grupper")}, ${played} bara i ${few}.`,
    "could-win": (best, played) => `${best} kunde ha varit ordet, men inte ${played}.`,
    later: (best, played) =>
      `Orden som är kvar efter ${best} är lättare att skilja åt än de efter ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Tidsåtgång",
  tryAgain: "Försök igen härifrån",
  yourGame: "Ditt spel",
  solverGame: "Datorns spel",
  basis: {
    pack: (count) => `Jämfört med ${formatNumber(count)} ord av samma längd i paketet.`,
    common: (count) => `Jämfört med ${counted(count, "vanligt ord", "vanliga ord")}.`,
    accepted: (count) =>
      `Inget vanligt ord passar, så vi jämför med alla ${formatNumber(count)} godkända ord.`,
  },
  caveats: {
    hostPack: "Värdens paket skickas aldrig till spelarna.",
    challenge: "En utmaning innehåller inte listan som orden kom från.",
    packGone: "Paketet har ändrats eller finns inte längre i den här webbläsaren.",
  },
  explain: "Vad betyder siffrorna?",
  explanations: [
    "Skicklighet bedömer en gissning efter vad du visste just då. 100 är lika bra som den bästa gissning vi hittade, och 0 är en bortkastad rad.",
    "Tur jämför färgerna du fick med dem du kunde ha fått. Har du tur blir det färre ord kvar än vanligt.",
    "”Bäst” betyder att inget vardagligt ord var bättre. När många ord är kvar provar vi bara lovande gissningar och skriver ”bästa vi hittade”.",
  ],
  wheel: {
    noSpins:
      "Du snurrade aldrig hjulet, så turen spelade ingen roll. Snurra nästa gång för att få poäng.",
    scored: (points, spins) => `${formatNumber(points)} poäng på ${spins} snurr`,
    expected: (points) =>
      `Med normal tur hade dina bokstäver gett ungefär ${formatNumber(points)}.`,
    gained: (points) => `Turen gav dig ${formatNumber(points)} extra.`,
    lost: (points) => `Oturen kostade dig ${formatNumber(points)}.`,
    even: "Turen gjorde ingen skillnad.",
    bySpin: "Poäng efter varje snurr",
    spin: "Snurr",
    letter: "Bokstav",
    attempts: { right: "Löst", wrong: "Fel lösning" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => plural(days, "Det senaste dygnet", `De senaste ${days} dagarna`),
  skill: "Skicklighet",
  luck: "Tur",
  scale: "Skicklighet 100 är lika bra som datorn. Tur 50 är normalt.",
  working: (count) => `Analyserar ${formatNumber(count)} spel till…`,
  byDay: "Skicklighet dag för dag",
  openers: "Dina startord",
  opener: "Ord",
  played: "Spel",
  guesses: "Rader",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Samma ledtrådar, och vilket ord som helst som passar.",
  before: (guess) => `Förra gången spelade du ${guess} här.`,
  onceMore: "En gång till",
  gone: "Ingen position att spela",
  goneAdvice:
    "Det spelet finns inte på den här enheten, eller så passar bara ett ord som du missade. Ett missat ord förblir dolt.",
  prompt: (number, of) => `Position ${number} av ${of}: hitta den bästa gissningen.`,
  compare: (guess, skill) => `I ditt spel gissade du ${guess}, med skicklighet ${skill}.`,
  next: "Nästa",
  choosing: "Går igenom dina spel…",
  empty: "Inget att träna på",
  emptyAdvice:
    "Träningen tar upp de svagaste gissningarna från dina egna spel. Spela några ord och kom tillbaka.",
  done: "Dagens träning är klar",
  score: (today, earlier) => `Skicklighet ${today} i dag och ${earlier} i dina spel.`,
  tomorrow:
    "I morgon finns en ny. En position kommer tillbaka tills du hittar en mycket bra gissning för den.",
  earlier: "Då",
  today: "I dag",
};
