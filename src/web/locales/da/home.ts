import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Ordspil til familien, kontoret eller klassen.",
  doedle: "Gæt ord efter ord, før tiden løber ud.",
  wheel: "Drej, vælg bogstaver, og afslør løsningen.",
  waiting: "Venter på dig",
  newToday: "Ny i dag",
  alone: "Spil alene",
  together: "Spil sammen",
  teach: "Undervis",
  match: "Livekamp",
  matchNote: "Doedle eller Hjulet, for 2 til 1.000. Ét link er nok.",
  night: "Spilleaften",
  bots: "Spil mod robotter",
  findMatch: "Find en kamp",
  ladder: "Rangliste",
  arenas: "Arenaer",
  drill: "Dagens øvelse",
  daily: "Dagens opgaver",
  leagues: "Ligaer",
  me: "Mig",
  stats: "Statistik",
  backToRoom: (code) => `Tilbage til rum ${code}`,
  sample: ["TAVLE", "GLÆDE", "GÆTTE"],
  sources: "Ordkilder og licenser",
  homework: "Lektier",
  classes: "Klasser",
  classesNote: "Dine egne ord som lektier eller i timen.",
  privacy: "Privatliv",
  code: "Har du en kode?",
  go: "Gå",
  badCode: "Det er ikke en kode: tjek hvert tegn.",
  toPractise: (count) => `${count} ord at træne i dag`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Dagens Doedle",
    wheel: "Dagens hjul",
    doedle2: "Dagens duo",
    doedle4: "Dagens fire",
  },
  notes: {
    doedle: "Ét ord, fem gæt.",
    wheel: "Én opgave, samme held til alle.",
    doedle2: "To ord på én gang, syv gæt.",
    doedle4: "Fire ord på én gang, ni gæt.",
  },
  states: { new: "Ikke spillet", started: "I gang", won: "Vundet", lost: "Tabt" },
  actions: { new: "Spil", started: "Fortsæt", won: "Se resultat", lost: "Se resultat" },
  streak: (days) => `Stime: ${counted(days, "dag", "dage")}`,
  best: (days) => `Rekord: ${days}`,
  nextIn: (hours, minutes) => `Nye opgaver om ${hours} t. ${minutes} min.`,
  toLeagues: "Dyst i en liga",
  archive: "Arkiv",
  puzzle: "Opgave",
  archiveNote: "Spil de dage, du gik glip af. Kun en sejr på selve dagen tæller i din stime.",
  toToday: "Dagens opgave",
  noPuzzle: "Ingen opgave på denne dato",
  noPuzzleAdvice: (first) => `Der er en for hver dag fra ${first} til i dag.`,
  forLeague: (league, puzzle) => `Spil for ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Forrige måned",
  next: "Næste måned",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Dig",
  friend: "Din ven",
  challenger: "Udfordreren",
  opponent: "Modstanderen",
  ghost: "Spøgelse",
  invites: "udfordrer dig",
  winners: (name) => ({
    you: "Du vinder udfordringen!",
    ghost: `${name} vinder`,
    draw: "Uafgjort!",
  }),
  words: "Ord",
  guesses: "Gæt",
  time: "Tid",
  ranking: {
    doedle: "Flest ord vinder, derefter færrest gæt på dem og så den korteste tid.",
    wheel: "En afsløret løsning vinder, derefter flest point og så flest liv.",
  },
  countsAsDaily: "Tæller som dagens opgave",
  maySolve: "Du må gætte hele løsningen",
  reply: "Send resultatet",
  replyNote: (name) => `Linket viser ${name}, hvem der vandt.`,
  replyLink: "Link til resultatet",
  problems: {
    empty: {
      title: "Her er ingen udfordring",
      advice: "Åbn hele det link, du har fået, eller vælg Del efter et spil for at lave et.",
    },
    damaged: {
      title: "Linket er beskadiget",
      advice: "Måske mangler der et stykke. Kopiér hele linket, eller bed om at få det igen.",
    },
    newer: {
      title: "Linket kræver en nyere version",
      advice: "Gå på nettet, genindlæs siden, og åbn linket igen.",
    },
  },
  dailyOf: (date) => `Dagens opgave fra ${date}`,
};
