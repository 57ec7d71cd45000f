import type * as en from "../en/wheel.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const wheel: Translated<typeof en.wheel> = {
  spin: "Zakręć",
  lives: "Życia",
  category: "Kategoria",
  chooseCategories: "Wybierz kategorie",
  phrase: "Hasło",
  blank: "puste",
  begin: "Zakręć kołem, aby zacząć.",
  spinning: "Kręci się… dotknij, by pominąć.",
  pick: (value) => `${value} za każdą. Wybierz literę!`,
  exclaim: (words) => `${words}!`,
  prizes: { "extra-turn": "Ekstra ruch", "miss-turn": "Stop", bankrupt: "Bankrut" },
  effects: {
    "extra-turn": "Zyskujesz życie.",
    "miss-turn": "Tracisz życie.",
    bankrupt: "Tracisz punkty.",
  },
  found: (letter, count, points) => `${count} × ${letter}: +${points}.`,
  absent: (letter) => `Nie ma ${letter}. Tracisz życie.`,
  wrong: "To nie to. Tracisz życie.",
  livesLeft: (count) => `Masz ${counted(count, "życie", "żyć", "życia")}.`,
  solve: "Zgaduję",
  yourAnswer: "Całe hasło",
  won: "Wygrywasz!",
  lost: "Przegrana: koniec żyć",
  pointsAfter: (count) => plural(count, "punkt", "punktów", "punkty"),
  next: "Następne hasło",
  refusals: {
    "game-over": "Gra skończona",
    "spin-first": "Najpierw zakręć kołem",
    "letter-first": "Najpierw wybierz literę",
    "letter-tried": "Ta już była: wybierz inną",
    "no-key": "Tej litery nie ma w grze",
    "solving-off": "Zgadywanie hasła jest wyłączone",
    empty: "Najpierw wpisz hasło",
  },
  together: "Kręć ze znajomymi",
  packDone: "To już cały zestaw.",
  packAgain: "Od nowa",
};
