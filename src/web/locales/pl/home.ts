import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Gry słowne dla rodziny, biura i klasy.",
  doedle: "Zgaduj słowo za słowem na czas.",
  wheel: "Kręć, wybieraj litery i odkryj hasło.",
  waiting: "Czeka na ciebie",
  newToday: "Nowe dzisiaj",
  alone: "Graj solo",
  together: "Grajcie razem",
  teach: "Ucz",
  match: "Mecz na żywo",
  matchNote: "Doedle lub Koło, od 2 do 1000 osób. Wystarczy link.",
  night: "Wieczór gier",
  bots: "Graj z botami",
  findMatch: "Znajdź mecz",
  ladder: "Lista rankingowa",
  arenas: "Areny",
  drill: "Trening dnia",
  daily: "Zagadki dnia",
  leagues: "Ligi",
  me: "Ja",
  stats: "Statystyki",
  backToRoom: (code) => `Wróć do pokoju ${code}`,
  sample: ["WOREK", "KREDA", "KROWA"],
  sources: "Źródła słów i licencje",
  homework: "Zadania",
  classes: "Klasy",
  classesNote: "Własne słowa jako zadanie domowe lub na lekcji.",
  privacy: "Prywatność",
  code: "Masz kod?",
  go: "Idź",
  badCode: "To nie jest kod: sprawdź każdy znak.",
  toPractise: (count) => `Dziś ${counted(count, "słowo", "słów", "słowa")} do przećwiczenia`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Doedle dnia",
    wheel: "Koło dnia",
    doedle2: "Duet dnia",
    doedle4: "Kwartet dnia",
  },
  notes: {
    doedle: "Jedno słowo, pięć prób.",
    wheel: "Jedno hasło, te same obroty dla wszystkich.",
    doedle2: "Dwa słowa naraz, siedem prób.",
    doedle4: "Cztery słowa naraz, dziewięć prób.",
  },
  states: { new: "Nierozegrana", started: "W trakcie", won: "Wygrana", lost: "Przegrana" },
  actions: { new: "Graj", started: "Graj dalej", won: "Wynik", lost: "Wynik" },
  streak: (days) => `Seria: ${counted(days, "dzień", "dni")}`,
  best: (days) => `Rekord: ${days}`,
  nextIn: (hours, minutes) => `Nowe zagadki za ${hours} godz. ${minutes} min`,
  toLeagues: "Zmierz się w lidze",
  archive: "Archiwum",
  puzzle: "Zagadka",
  archiveNote: "Nadrób opuszczone dni. Do serii liczy się tylko wygrana w dniu zagadki.",
  toToday: "Dzisiejsza zagadka",
  noPuzzle: "Brak zagadki na ten dzień",
  noPuzzleAdvice: (first) => `Zagadki są na każdy dzień od ${first} do dziś.`,
  forLeague: (league, puzzle) => `Zagraj w lidze ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Poprzedni miesiąc",
  next: "Następny miesiąc",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Ty",
  friend: "Rywal",
  challenger: "Osoba wyzywająca",
  opponent: "Rywal",
  ghost: "Duch",
  invites: "rzuca ci wyzwanie",
  winners: (name) => ({
    you: "Wygrywasz wyzwanie!",
    ghost: `Tym razem wygrywa ${name}`,
    draw: "Remis!",
  }),
  words: "Słowa",
  guesses: "Próby",
  time: "Czas",
  ranking: {
    doedle: "Wygrywa ten, kto ma więcej słów. Potem liczy się mniej prób, a potem krótszy czas.",
    wheel: "Wygrywa ten, kto odkryje hasło. Potem liczą się punkty, a potem życia.",
  },
  countsAsDaily: "Liczy się jako zagadka dnia",
  maySolve: "Można podać hasło",
  reply: "Odeślij wynik",
  replyNote: (name) => `Dzięki temu linkowi ${name} zobaczy, kto wygrał.`,
  replyLink: "Link do wyniku",
  problems: {
    empty: {
      title: "Nie ma tu wyzwania",
      advice:
        "Otwórz cały otrzymany link albo skończ grę i wybierz „Udostępnij”, aby rzucić własne.",
    },
    damaged: {
      title: "Ten link jest uszkodzony",
      advice: "Mógł zostać ucięty. Skopiuj go w całości albo poproś o niego jeszcze raz.",
    },
    newer: {
      title: "Ten link wymaga nowszej wersji",
      advice: "Połącz się z internetem, odśwież stronę i otwórz link ponownie.",
    },
  },
  dailyOf: (date) => `Zagadka dnia: ${date}`,
};
