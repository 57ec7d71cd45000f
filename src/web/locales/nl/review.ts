import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Woord",
  thinking: "We bekijken je pogingen…",
  noGuesses: "Je deed geen poging in dit spel. Speel een woord, dan komt de analyse hier.",
  noList:
    "Dit woord is niet te analyseren: geen woord in de lijsten van deze browser past bij de kleuren. Het kwam waarschijnlijk uit een woordpakket. Andere woorden kun je wel bekijken.",
  solvedIn: (rows) => `Geraden in ${counted(rows, "poging", "pogingen")}`,
  unsolvedAfter: (rows) => `Niet geraden in ${counted(rows, "poging", "pogingen")}`,
  summary: (skill, luck) => `Inzicht ${skill} van 100 · ${luck}`,
  figures: (skill, luck) => `Inzicht ${skill} · ${luck}`,
  hiddenInSolo:
    "Het woord blijft verborgen, dus er zijn geen woordenlijsten of suggesties. Met ‘Gemiste woorden tonen’ hieronder zie je ze wel.",
  hiddenInMatch: "Het woord blijft verborgen, dus er zijn geen woordenlijsten of suggesties.",
  wordsLeft: "Woorden over na elke poging",
  start: "Start",
  narrowed: (before, after) =>
    `Eerst ${counted(before, "woord", "woorden")}, daarna ${formatNumber(after)}`,
  foundAmong: (before) =>
    plural(before, "Het enige woord dat over was", `Geraden uit ${formatNumber(before)} woorden`),
  withheld: (count) =>
    `Niet getoond: ${formatNumber(count)}. Dat zijn woorden die je misschien miste of die we nooit voorstellen.`,
  grades: {
    best: "Beste",
    excellent: "Uitstekend",
    great: "Heel goed",
    good: "Goed",
    fair: "Redelijk",
    weak: "Zwak",
  },
  luck: {
    "very-lucky": "Veel geluk",
    lucky: "Geluk",
    average: "Gemiddeld geluk",
    unlucky: "Pech",
    "very-unlucky": "Veel pech",
    none: "Geluk speelde geen rol",
  },
  noneBetter: "Geen alledaags woord was beter.",
  noneFound: "We vonden geen betere poging.",
  bestGuess: "Beste poging:",
  bestFound: "Onze beste vondst:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} laat hoogstens ${counted(few, "woord", "woorden")} over, ${played} tot wel ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} verdeelt de overige woorden in ${counted(many, "groep", "groepen")}, ${played} maar in ${few}.`,
    "could-win": (best, played) => `${best} had het woord kunnen zijn, ${played} niet.`,
    later: (best, played) =>
      `De woorden die na ${best} overblijven, zijn beter uit elkaar te houden dan die na ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Gebruikte tijd",
  tryAgain: "Opnieuw vanaf hier",
  yourGame: "Jouw spel",
  solverGame: "Het spel van de computer",
  basis: {
    pack: (count) =>
      `Vergeleken met ${counted(count, "woord", "woorden")} van deze lengte uit het pakket.`,
    common: (count) => `Vergeleken met ${counted(count, "gangbaar woord", "gangbare woorden")}.`,
    accepted: (count) =>
      `Geen gangbaar woord past, dus we vergelijken met alle ${formatNumber(count)} toegestane woorden.`,
  },
  caveats: {
    hostPack: "Spelers krijgen het pakket van de spelleider nooit toegestuurd.",
    challenge: "Bij een uitdaging zit niet de lijst waar de woorden uit komen.",
    packGone: "Het pakket is gewijzigd of staat niet meer in deze browser.",
  },
  explain: "Wat betekenen de cijfers?",
  explanations: [
    "Inzicht beoordeelt een poging naar wat je op dat moment wist. 100 is zo goed als de beste poging die wij vonden; 0 is een verspilde rij.",
    "Geluk vergelijkt de kleuren die je kreeg met de kleuren die je had kunnen krijgen. Met geluk blijven er minder woorden over dan meestal.",
    "‘Beste’ betekent dat geen alledaags woord beter kon. Zolang er veel woorden over zijn, proberen we alleen kansrijke pogingen en zeggen we ‘onze beste vondst’.",
  ],
  wheel: {
    noSpins:
      "Je hebt niet gedraaid, dus geluk speelde geen rol. Draai de volgende keer om punten te verdienen.",
    scored: (points, spins) => `${counted(points, "punt", "punten")} in ${spins} keer draaien`,
    expected: (points) =>
      `Met gemiddeld geluk zouden je letters ongeveer ${formatNumber(points)} opleveren.`,
    gained: (points) => `Geluk leverde je ${formatNumber(points)} extra op.`,
    lost: (points) => `Pech kostte je ${formatNumber(points)}.`,
    even: "Geluk maakte geen verschil.",
    bySpin: "Score na elke draai",
    spin: "Draai",
    letter: "Letter",
    attempts: { right: "Opgelost", wrong: "Foute oplossing" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => `De laatste ${counted(days, "dag", "dagen")}`,
  skill: "Inzicht",
  luck: "Geluk",
  scale: "Inzicht 100 is zo goed als de computer. Geluk 50 is gemiddeld.",
  working: (count) => `Nog ${counted(count, "spel", "spellen")} analyseren…`,
  byDay: "Inzicht per dag",
  openers: "Je beginwoorden",
  opener: "Woord",
  played: "Keer",
  guesses: "Pogingen",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Dezelfde aanwijzingen, en elk woord dat past kan het zijn.",
  before: (guess) => `Vorige keer speelde je hier ${guess}.`,
  onceMore: "Nog een keer",
  gone: "Geen stelling om te spelen",
  goneAdvice:
    "Dat spel staat niet op dit apparaat, of er past alleen nog een woord dat je hebt gemist. Een gemist woord blijft verborgen.",
  prompt: (number, of) => `Stelling ${number} van ${of}: vind de beste poging.`,
  compare: (guess, skill) => `In je spel speelde je ${guess}, met inzicht ${skill}.`,
  next: "Volgende",
  choosing: "Je spellen doorzoeken…",
  empty: "Niets te trainen",
  emptyAdvice:
    "De training legt je de zwakste pogingen uit je eigen spellen voor. Speel een paar woorden en kom dan terug.",
  done: "De training van vandaag zit erop",
  score: (today, earlier) => `Inzicht ${today} vandaag, en ${earlier} in je spellen.`,
  tomorrow:
    "Morgen is er een nieuwe. Een stelling komt terug tot je er een heel goede poging voor vindt.",
  earlier: "Toen",
  today: "Vandaag",
};
