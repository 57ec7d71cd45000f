import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Wortspiele für Familie, Büro und Klasse.",
  doedle: "Errate Wort für Wort gegen die Uhr.",
  wheel: "Drehen, Buchstaben wählen, Rätsel aufdecken.",
  waiting: "Wartet auf dich",
  newToday: "Heute neu",
  alone: "Allein spielen",
  together: "Zusammen spielen",
  teach: "Unterrichten",
  match: "Live-Match",
  matchNote: "Doedle oder das Rad, für 2 bis 1.000. Ein Link genügt.",
  night: "Spieleabend",
  bots: "Gegen Bots spielen",
  findMatch: "Match finden",
  ladder: "Rangliste",
  arenas: "Arenen",
  drill: "Tagestraining",
  daily: "Tagesrätsel",
  leagues: "Ligen",
  me: "Ich",
  stats: "Statistik",
  backToRoom: (code) => `Zurück in Raum ${code}`,
  sample: ["TIGER", "SORTE", "WORTE"],
  sources: "Wortquellen und Lizenzen",
  homework: "Hausaufgaben",
  classes: "Klassen",
  classesNote: "Eigene Wörter als Hausaufgabe oder im Unterricht.",
  privacy: "Datenschutz",
  code: "Hast du einen Code?",
  go: "Los",
  badCode: "Das ist kein Code: Prüfe jedes Zeichen.",
  toPractise: (count) => `Heute ${count} ${count === 1 ? "Wort" : "Wörter"} üben`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Tages-Doedle",
    wheel: "Tagesrad",
    doedle2: "Tages-Duo",
    doedle4: "Tages-Vierer",
  },
  notes: {
    doedle: "Ein Wort, fünf Versuche.",
    wheel: "Ein Rätsel, gleiches Glück für alle.",
    doedle2: "Zwei Wörter zugleich, sieben Versuche.",
    doedle4: "Vier Wörter zugleich, neun Versuche.",
  },
  states: { new: "Nicht gespielt", started: "Angefangen", won: "Gewonnen", lost: "Verloren" },
  actions: { new: "Spielen", started: "Weiter", won: "Ergebnis", lost: "Ergebnis" },
  streak: (days) => `Serie: ${counted(days, "Tag", "Tage")}`,
  best: (days) => `Rekord: ${days}`,
  nextIn: (hours, minutes) => `Neue Rätsel in ${hours} Std. ${minutes} Min.`,
  toLeagues: "In einer Liga messen",
  archive: "Archiv",
  puzzle: "Rätsel",
  archiveNote: "Hol verpasste Tage nach. Für die Serie zählt nur ein Sieg am Tag selbst.",
  toToday: "Rätsel von heute",
  noPuzzle: "Kein Rätsel für dieses Datum",
  noPuzzleAdvice: (first) => `Es gibt eines für jeden Tag vom ${first} bis heute.`,
  forLeague: (league, puzzle) => `Für ${league} spielen: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Voriger Monat",
  next: "Nächster Monat",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Du",
  friend: "Dein Gegner",
  challenger: "Herausforderer",
  opponent: "Gegner",
  ghost: "Geist",
  invites: "fordert dich heraus",
  winners: (name) => ({
    you: "Du gewinnst das Duell!",
    ghost: `${name} gewinnt`,
    draw: "Unentschieden!",
  }),
  words: "Wörter",
  guesses: "Versuche",
  time: "Zeit",
  ranking: {
    doedle: "Mehr Wörter gewinnen, dann weniger Versuche dafür, dann die kürzere Zeit.",
    wheel: "Wer das Rätsel aufdeckt, gewinnt. Dann zählen die Punkte, dann die Leben.",
  },
  countsAsDaily: "Zählt als dein Tagesrätsel",
  maySolve: "Lösen ist erlaubt",
  reply: "Ergebnis senden",
  replyNote: (name) => `Dieser Link zeigt ${name}, wer gewonnen hat.`,
  replyLink: "Link zum Ergebnis",
  problems: {
    empty: {
      title: "Hier ist kein Duell",
      advice: "Öffne den ganzen Link, den du bekommen hast, oder wähle nach einem Spiel „Teilen“.",
    },
    damaged: {
      title: "Dieser Link ist beschädigt",
      advice: "Vielleicht fehlt ein Stück. Kopiere den ganzen Link oder lass ihn dir neu schicken.",
    },
    newer: {
      title: "Dieser Link braucht eine neuere Version",
      advice: "Geh online, lade die Seite neu und öffne den Link noch einmal.",
    },
  },
  dailyOf: (date) => `Das Tagesrätsel vom ${date}`,
};
