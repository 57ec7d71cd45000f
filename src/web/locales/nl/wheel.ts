import type * as en from "../en/wheel.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Draai",
  lives: "Levens",
  category: "Categorie",
  chooseCategories: "Kies categorieën",
  phrase: "Zin",
  blank: "leeg",
  begin: "Draai aan het rad om te beginnen.",
  spinning: "Het draait… tik om door te gaan.",
  pick: (value) => `${value} per stuk. Kies een letter!`,
  exclaim: (words) => `${words}!`,
  prizes: { "extra-turn": "Extra beurt", "miss-turn": "Beurt kwijt", bankrupt: "Bankroet" },
  effects: {
    "extra-turn": "Je krijgt een leven.",
    "miss-turn": "Je verliest een leven.",
    bankrupt: "Je punten zijn weg.",
  },
  found: (letter, count, points) => `${count} × ${letter}: +${points}.`,
  absent: (letter) => `Geen ${letter}. Je verliest een leven.`,
  wrong: "Dat is fout. Je verliest een leven.",
  livesLeft: (count) => `Nog ${counted(count, "leven", "levens")}.`,
  solve: "Los op",
  yourAnswer: "De hele zin",
  won: "Gewonnen!",
  lost: "Verloren: geen levens meer",
  pointsAfter: (count) => plural(count, "punt", "punten"),
  next: "Volgende zin",
  refusals: {
    "game-over": "Het spel is afgelopen",
    "spin-first": "Draai eerst aan het rad",
    "letter-first": "Kies eerst een letter",
    "letter-tried": "Al geprobeerd: kies een andere",
    "no-key": "Die letter doet niet mee",
    "solving-off": "De huisregel voor oplossen staat uit",
    empty: "Typ eerst de zin",
  },
  together: "Draai met vrienden",
  packDone: "Dat was het hele pakket.",
  packAgain: "Opnieuw",
};
