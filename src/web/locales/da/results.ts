import type * as en from "../en/results.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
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
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Plade ${number}`,
  found: "fundet",
  tally: (found, of) => `${found} af ${of} fundet.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Dygtighed ${score}`,
  result: "Dit resultat",
  style: "Vis som",
  symbols: "Symboler",
  inWords: "Tekst",
  send: "Send med en app",
  guess: (number) => `Gæt ${number}`,
  word: (number) => `Ord ${number}`,
  tally: (spins, found, missed) =>
    `${spins} drej, ${counted(found, "bogstav", "bogstaver")} fundet, ${missed} forkert.`,
  challenge: "Udfordr en ven",
  challengeNote: {
    doedle: "Din ven får de samme ord og dyster mod dit spøgelse.",
    wheel: "Din ven får samme opgave og samme drej og dyster mod dit spøgelse.",
  },
  name: "Dit navn (valgfrit)",
  link: "Link til udfordringen",
  tooLong: "Dette spil er for langt til et link. Spil et kortere for at sende en udfordring.",
  localOnly:
    "Denne adresse virker kun på denne computer. Start serveren med --host 0.0.0.0 for at nå andre på dit netværk.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Kopiér",
  copied: "Kopieret. Sæt det ind, hvor du vil.",
  selected: "Denne browser ville ikke kopiere. Teksten er markeret, så du selv kan kopiere den.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Spil",
  matches: "Kampe",
  empty: "Ingen afsluttede spil endnu",
  emptyAdvice: "Spil et spil, så kommer dine rekorder her.",
  play: "Spil",
  filters: {
    source: "Spiltype",
    boards: "Plader",
    length: "Ordlængde",
    language: "Sprog",
  },
  sources: {
    daily: "Dagens opgaver",
    free: "Frit spil",
    pack: "Ordpakker",
    challenge: "Udfordringer",
  },
  all: "Alle",
  noneFit: "Intet spil passer til alle disse valg. Sæt et af dem tilbage til Alle.",
  boards: (count) => counted(count, "plade", "plader"),
  letters: (count) => counted(count, "bogstav", "bogstaver"),
  inPlay: "Spil i gang",
  duels: (name) => ({
    you: `Vundet over ${name}`,
    ghost: `Tabt til ${name}`,
    draw: `Uafgjort mod ${name}`,
  }),
  figures: {
    games: "Spil",
    wins: "Sejre",
    inARow: "Sejre i træk",
    dailyStreak: "Daglig stime",
    podiums: "På podiet",
  },
  points: (count) => counted(count, "point", "point"),
  streakOf: (language) => `Den daglige stime gælder ${language}.`,
  longest: (count) => `rekord ${count}`,
  winMeans: {
    doedle: "En sejr er et spil med et gættet ord, en løst opgave eller en vundet udfordring.",
    wheel: "En sejr er en afsløret løsning.",
    match: "En sejr er en førsteplads.",
  },
  bests: "Personlige rekorder",
  noBests: "Vind et spil med de indbyggede ord for at sætte den første.",
  untimed: "Uden nedtælling",
  highScore: "Flest point",
  newBest: "Ny personlig rekord!",
  yourBest: (time, words) => `Din rekord på ${time}: ${words}`,
  yourUntimedBest: (words) => `Din rekord uden nedtælling: ${words}`,
  guesses: "Gæt pr. ord",
  livesLeft: "Liv tilbage",
  missed: "Ikke gættet",
  calendar: "Kalender",
  gamesCount: (count) => counted(count, "spil", "spil"),
  trend: "Udvikling",
  trendOf: {
    doedle: "Gæt pr. gættet ord. Færre er bedre.",
    wheel: "Point pr. spil.",
    match: "Ord pr. kamp.",
  },
  trendTooShort: "Den vises efter to resultater.",
  averages: (count, lately, before) =>
    `De seneste ${count} spil ligger i snit på ${lately}, dem før på ${before}.`,
  past: "Tidligere spil",
  newer: "Nyere",
  older: "Ældre",
  page: (page, of) => `${page} af ${of}`,
  challenge: "Udfordring",
  words: (count) => counted(count, "ord", "ord"),
  solvedIn: (rows) => `Løst på ${rows} gæt`,
  unsolved: "Ikke løst",
  wonWith: (points) => `Vundet med ${points} point`,
  lostWith: (points) => `Tabt med ${points} point`,
  place: (place, players) => `Nr. ${place} af ${players}`,
  matchNames: { match: "Doedle-kamp", "wheel-match": "Hjulet-kamp" },
  matchesOf: "Spillet i et rum",
  places: "Placeringer",
  lower: "Lavere",
  noWinner: "Ingen vinder",
};

export const backup: Translated<typeof en.backup> = {
  title: "Dine data",
  intro:
    "Eksportér dine spil, ordpakker og indstillinger for at have din egen kopi eller flytte til en anden server. En import føjer til det, der er her, og overskriver intet.",
  export: "Eksportér",
  import: "Importér",
  limit: (megabytes) => `En fil må fylde op til ${megabytes} MB.`,
  working: "Et øjeblik …",
  exported: (file) => `Du finder ${file} under dine downloads.`,
  imported: "Importen er færdig",
  nothingNew: "Filen indeholder intet nyt.",
  counts: {
    games: "Nye spil",
    packs: "Nye ordpakker",
    settings: "Overtagne indstillinger",
    rotation: "Sammenlagte historikker for Hjulet",
    damaged: "Beskadigede poster lagt til side",
    copies: "Gemt ved siden af en anden udgave",
    known: "Fandtes allerede",
    unreadable: "Ulæselige og udeladt",
    practice: "Pakker med tilføjet træning",
  },
  keepFile: "Behold filen: Den indeholder poster, der ikke kunne læses.",
  notSaved:
    "Lageret er fuldt eller blokeret, så noget af det forsvinder, når du lukker siden. Behold filen.",
  problems: {
    "too-large": "Filen er for stor, så intet blev importeret.",
    "cut-off":
      "Eksporten er beskadiget eller ufuldstændig, så intet blev importeret. Eksportér den igen.",
    pack: "Det er en ordpakke. Åbn den under Ordpakker.",
    foreign: "Det er ikke en eksport fra Doedle. Vælg en fil, hvis navn begynder med doedle-data.",
    newer: "Filen er fra en nyere version. Gå på nettet, genindlæs siden, og prøv igen.",
    unread: "Filen kunne ikke åbnes. Vælg den igen.",
  },
  damaged: (count) => `Beskadigede poster: ${count}. De bevares og er med i hver eksport.`,
  deleteDamaged: "Slet beskadigede poster",
  deleteWarning: "Det kan ikke fortrydes. Eksportér dine data først, hvis du vil beholde dem.",
  delete: "Slet",
};
