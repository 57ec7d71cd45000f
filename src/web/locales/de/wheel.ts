import type * as en from "../en/wheel.ts";
import { plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Dreh",
  lives: "Leben",
  category: "Kategorie",
  chooseCategories: "Kategorien wählen",
  phrase: "Rätsel",
  blank: "leer",
  begin: "Dreh das Rad, dann geht es los.",
  spinning: "Es dreht sich … tippe zum Überspringen.",
  pick: (value) => `${value} pro Treffer. Dein Buchstabe?`,
  exclaim: (words) => `${words}!`,
  prizes: { "extra-turn": "Extradreh", "miss-turn": "Aussetzen", bankrupt: "Bankrott" },
  effects: {
    "extra-turn": "Du gewinnst ein Leben.",
    "miss-turn": "Du verlierst ein Leben.",
    bankrupt: "Deine Punkte sind weg.",
  },
  found: (letter, count, points) => `${count} × ${letter}: +${points}.`,
  absent: (letter) => `Kein ${letter}. Du verlierst ein Leben.`,
  wrong: "Das ist es nicht. Du verlierst ein Leben.",
  livesLeft: (count) => `Noch ${count} Leben.`,
  solve: "Lösen",
  yourAnswer: "Die ganze Lösung",
  won: "Gewonnen!",
  lost: "Verloren: kein Leben mehr",
  pointsAfter: (count) => plural(count, "Punkt", "Punkte"),
  next: "Nächstes Rätsel",
  refusals: {
    "game-over": "Das Spiel ist vorbei",
    "spin-first": "Dreh zuerst das Rad",
    "letter-first": "Wähle zuerst einen Buchstaben",
    "letter-tried": "Schon versucht: Nimm einen anderen",
    "no-key": "Diesen Buchstaben gibt es hier nicht",
    "solving-off": "Lösen ist eine Hausregel, und sie ist aus",
    empty: "Tippe zuerst die Lösung",
  },
  together: "Mit anderen drehen",
  packDone: "Das war das ganze Paket.",
  packAgain: "Von vorn",
};
