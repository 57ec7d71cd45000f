import type * as en from "../en/home.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Ordspel för familjen, jobbet eller klassen.",
  doedle: "Gissa ord efter ord mot klockan.",
  wheel: "Snurra, välj bokstäver och lös frasen.",
  waiting: "Väntar på dig",
  newToday: "Ny i dag",
  alone: "Spela själv",
  together: "Spela ihop",
  teach: "Undervisa",
  match: "Livematch",
  matchNote: "Doedle eller Hjulet, för 2 till 1\u00A0000. En länk räcker.",
  night: "Spelkväll",
  bots: "Spela mot bottar",
  findMatch: "Hitta match",
  ladder: "Topplista",
  arenas: "Arenor",
  drill: "Dagens träning",
  daily: "Dagens pussel",
  leagues: "Ligor",
  me: "Jag",
  stats: "Statistik",
  backToRoom: (code) => `Tillbaka till rum ${code}`,
  sample: ["LAMPA", "SKOLA", "SPELA"],
  sources: "Ordkällor och licenser",
  homework: "Läxor",
  classes: "Klasser",
  classesNote: "Dina egna ord som läxa eller på lektionen.",
  privacy: "Integritet",
  code: "Har du en kod?",
  go: "Kör",
  badCode: "Det där är ingen kod: kolla varje tecken.",
  toPractise: (count) => `${formatNumber(count)} ord att öva på i dag`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Dagens Doedle",
    wheel: "Dagens hjul",
    doedle2: "Dagens duo",
    doedle4: "Dagens fyra",
  },
  notes: {
    doedle: "Ett ord, fem gissningar.",
    wheel: "En fras, samma snurr för alla.",
    doedle2: "Två ord på en gång, sju gissningar.",
    doedle4: "Fyra ord på en gång, nio gissningar.",
  },
  states: { new: "Inte spelat", started: "Pågår", won: "Vinst", lost: "Förlust" },
  actions: { new: "Spela", started: "Fortsätt", won: "Se resultat", lost: "Se resultat" },
  streak: (days) => `Svit: ${counted(days, "dag", "dagar")}`,
  best: (days) => `Rekord: ${days}`,
  nextIn: (hours, minutes) => `Nya pussel om ${hours} tim ${minutes} min`,
  toLeagues: "Tävla i en liga",
  archive: "Arkiv",
  puzzle: "Pussel",
  archiveNote: "Spela dagar som du har missat. Bara en vinst samma dag räknas till sviten.",
  toToday: "Dagens pussel",
  noPuzzle: "Inget pussel för det datumet",
  noPuzzleAdvice: (first) => `Det finns ett för varje dag från den ${first} till i dag.`,
  forLeague: (league, puzzle) => `Spela för ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Föregående månad",
  next: "Nästa månad",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Du",
  friend: "Din vän",
  challenger: "Utmanaren",
  opponent: "Motståndaren",
  ghost: "Spöke",
  invites: "utmanar dig",
  winners: (name) => ({
    you: "Du vinner utmaningen!",
    ghost: `${name} vinner den här`,
    draw: "Oavgjort!",
  }),
  words: "Ord",
  guesses: "Gissningar",
  time: "Tid",
  ranking: {
    doedle: "Flest ord vinner. Sedan avgör minst antal gissningar, sedan kortast tid.",
    wheel: "Den som löser frasen vinner. Sedan avgör flest poäng, sedan flest liv.",
  },
  countsAsDaily: "Räknas som dagens pussel",
  maySolve: "Du får lösa frasen",
  reply: "Skicka resultatet",
  replyNote: (name) => `Med den här länken ser ${name} vem som vann.`,
  replyLink: "Länk till resultatet",
  problems: {
    empty: {
      title: "Här finns ingen utmaning",
      advice:
        "Öppna hela länken du fick, eller spela klart ett spel och välj Dela för att skapa en.",
    },
    damaged: {
      title: "Länken är trasig",
      advice: "En bit kan ha fallit bort. Kopiera hela länken eller be att få den igen.",
    },
    newer: {
      title: "Länken kräver en nyare version",
      advice: "Anslut till internet, ladda om sidan och öppna länken igen.",
    },
  },
  dailyOf: (date) => `Dagens pussel från ${date}`,
};
