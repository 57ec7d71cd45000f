import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Woordspellen voor thuis, op kantoor of in de klas.",
  doedle: "Raad woord na woord tegen de klok.",
  wheel: "Draai, kies letters en raad de zin.",
  waiting: "Staat voor je klaar",
  newToday: "Vandaag nieuw",
  alone: "Alleen spelen",
  together: "Samen spelen",
  teach: "Lesgeven",
  match: "Live wedstrijd",
  matchNote: "Doedle of het Rad, voor 2 tot 1.000. Eén link is genoeg.",
  night: "Spelavond",
  bots: "Speel tegen bots",
  findMatch: "Zoek een duel",
  ladder: "Ranglijst",
  arenas: "Arena’s",
  drill: "Dagtraining",
  daily: "Dagpuzzels",
  leagues: "Competities",
  me: "Ik",
  stats: "Statistiek",
  backToRoom: (code) => `Terug naar kamer ${code}`,
  sample: ["BREED", "BROOD", "WOORD"],
  sources: "Woordbronnen en licenties",
  homework: "Huiswerk",
  classes: "Klassen",
  classesNote: "Je eigen woorden, als huiswerk of in de les.",
  privacy: "Privacy",
  code: "Heb je een code?",
  go: "Ga",
  badCode: "Dat is geen code: controleer elk teken.",
  toPractise: (count) => `Vandaag ${counted(count, "woord", "woorden")} oefenen`,
};

export const daily: Translated<typeof en.daily> = {
  names: { doedle: "Dag-Doedle", wheel: "Dagrad", doedle2: "Dagduo", doedle4: "Dagkwartet" },
  notes: {
    doedle: "Eén woord, vijf pogingen.",
    wheel: "Eén zin, voor iedereen hetzelfde rad.",
    doedle2: "Twee woorden tegelijk, zeven pogingen.",
    doedle4: "Vier woorden tegelijk, negen pogingen.",
  },
  states: { new: "Niet gespeeld", started: "Bezig", won: "Gewonnen", lost: "Verloren" },
  actions: { new: "Spelen", started: "Verder", won: "Resultaat", lost: "Resultaat" },
  streak: (days) => `Reeks: ${counted(days, "dag", "dagen")}`,
  best: (days) => `Record: ${days}`,
  nextIn: (hours, minutes) => `Nieuwe puzzels over ${hours} u ${minutes} min`,
  toLeagues: "Speel in een competitie",
  archive: "Archief",
  puzzle: "Puzzel",
  archiveNote: "Haal gemiste dagen in. Voor je reeks telt alleen winst op de dag zelf.",
  toToday: "Puzzel van vandaag",
  noPuzzle: "Geen puzzel voor deze datum",
  noPuzzleAdvice: (first) => `Er is er een voor elke dag van ${first} tot en met vandaag.`,
  forLeague: (league, puzzle) => `Speel voor ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Vorige maand",
  next: "Volgende maand",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Jij",
  friend: "Je rivaal",
  challenger: "Uitdager",
  opponent: "Tegenstander",
  ghost: "Spook",
  invites: "daagt je uit",
  winners: (name) => ({
    you: "Jij wint de uitdaging!",
    ghost: `${name} wint deze keer`,
    draw: "Gelijkspel!",
  }),
  words: "Woorden",
  guesses: "Pogingen",
  time: "Tijd",
  ranking: {
    doedle:
      "Wie de meeste woorden raadt, wint. Daarna tellen de minste pogingen, dan de snelste tijd.",
    wheel: "Wie de zin raadt, wint. Daarna tellen de punten, dan de levens.",
  },
  countsAsDaily: "Telt als je dagpuzzel",
  maySolve: "Je mag de zin oplossen",
  reply: "Stuur je resultaat",
  replyNote: (name) => `Met deze link ziet ${name} wie er gewonnen heeft.`,
  replyLink: "Link naar het resultaat",
  problems: {
    empty: {
      title: "Hier is geen uitdaging",
      advice:
        "Open de hele link die je kreeg, of speel een spel uit en kies Delen om er een te maken.",
    },
    damaged: {
      title: "Deze link is beschadigd",
      advice: "Misschien ontbreekt er een stuk. Kopieer de hele link of vraag hem opnieuw.",
    },
    newer: {
      title: "Deze link vraagt om een nieuwere versie",
      advice: "Ga online, herlaad de pagina en open de link opnieuw.",
    },
  },
  dailyOf: (date) => `De dagpuzzel van ${date}`,
};
