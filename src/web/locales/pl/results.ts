import type * as en from "../en/results.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: { time: "Koniec czasu!", words: "To było ostatnie słowo!", player: "Gra zakończona" },
  gotIt: "Udało się!",
  notThisTime: "Nie tym razem",
  guessed: (count) => plural(count, "odgadnięte słowo", "odgadniętych słów", "odgadnięte słowa"),
  inRows: (count) => counted(count, "próba", "prób", "próby"),
  missed: "Pudło",
  unfinished: "Przerwane",
  again: "Jeszcze raz",
  review: "Analiza",
  share: "Udostępnij",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Plansza ${number}`,
  found: "odgadnięte",
  tally: (found, of) => `Odgadnięte: ${found} z ${of}.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Spryt ${score}`,
  result: "Twój wynik",
  style: "Pokaż jako",
  symbols: "Symbole",
  inWords: "Słowa",
  send: "Wyślij aplikacją",
  guess: (number) => `Próba ${number}`,
  word: (number) => `Słowo ${number}`,
  tally: (spins, found, missed) =>
    `${counted(spins, "obrót", "obrotów", "obroty")}, ${counted(found, "trafiona litera", "trafionych liter", "trafione litery")}, ${counted(missed, "pudło", "pudeł", "pudła")}.`,
  challenge: "Rzuć wyzwanie",
  challengeNote: {
    doedle: "Rywal dostaje te same słowa i ściga się z twoim duchem.",
    wheel: "Rywal dostaje to samo hasło i te same obroty. Ściga się z twoim duchem.",
  },
  name: "Twoje imię (opcjonalnie)",
  link: "Link do wyzwania",
  tooLong: "Ta gra jest za długa na link. Zagraj krótszą, aby rzucić wyzwanie.",
  localOnly:
    "Ten adres działa tylko na tym komputerze. Uruchom serwer z --host 0.0.0.0, aby dotrzeć do innych w swojej sieci.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Kopiuj",
  copied: "Skopiowano. Wklej, gdzie chcesz.",
  selected: "Przeglądarka nie pozwoliła skopiować. Tekst jest zaznaczony, więc skopiuj go ręcznie.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Gra",
  matches: "Mecze",
  empty: "Brak ukończonych gier",
  emptyAdvice: "Zagraj, a twoje wyniki pojawią się tutaj.",
  play: "Graj",
  filters: { source: "Rodzaj gry", boards: "Plansze", length: "Długość słowa", language: "Język" },
  sources: {
    daily: "Zagadki dnia",
    free: "Gra swobodna",
    pack: "Zestawy słów",
    challenge: "Wyzwania",
  },
  all: "Wszystkie",
  noneFit: "Żadna gra nie pasuje do tych filtrów. Ustaw jeden z nich na „Wszystkie”.",
  boards: (count) => counted(count, "plansza", "plansz", "plansze"),
  letters: (count) => counted(count, "litera", "liter", "litery"),
  inPlay: "Rozpoczęte gry",
  duels: (name) => ({
    you: `Ty kontra ${name}: wygrana`,
    ghost: `Ty kontra ${name}: przegrana`,
    draw: `Ty kontra ${name}: remis`,
  }),
  figures: {
    games: "Gry",
    wins: "Wygrane",
    inARow: "Wygrane z rzędu",
    dailyStreak: "Seria dni",
    podiums: "Na podium",
  },
  points: (count) => counted(count, "punkt", "punktów", "punkty"),
  streakOf: (language) => `Język serii dni: ${language}.`,
  longest: (count) => `rekord ${count}`,
  winMeans: {
    doedle: "Wygrana to gra z odgadniętym słowem, rozwiązana zagadka lub wygrane wyzwanie.",
    wheel: "Wygrana to odkryte hasło.",
    match: "Wygrana to pierwsze miejsce.",
  },
  bests: "Twoje rekordy",
  noBests: "Wygraj grę z wbudowanymi słowami, aby ustanowić pierwszy.",
  untimed: "Bez zegara",
  highScore: "Najwyższy wynik",
  newBest: "Nowy rekord!",
  yourBest: (time, words) => `Twój rekord (${time}): ${words}`,
  yourUntimedBest: (words) => `Twój rekord bez zegara: ${words}`,
  guesses: "Próby na słowo",
  livesLeft: "Pozostałe życia",
  missed: "Pudło",
  calendar: "Kalendarz",
  gamesCount: (count) => counted(count, "gra", "gier", "gry"),
  trend: "Trend",
  trendOf: {
    doedle: "Próby na odgadnięte słowo. Im mniej, tym lepiej.",
    wheel: "Punkty na grę.",
    match: "Słowa na mecz.",
  },
  trendTooShort: "Pojawi się po dwóch wynikach.",
  averages: (count, lately, before) =>
    `Średnia z ${plural(count, "ostatniej gry", `ostatnich ${count} gier`)} to ${lately}, a z wcześniejszych ${before}.`,
  past: "Poprzednie gry",
  newer: "Nowsze",
  older: "Starsze",
  page: (page, of) => `${page} z ${of}`,
  challenge: "Wyzwanie",
  words: (count) => counted(count, "słowo", "słów", "słowa"),
  solvedIn: (rows) => `Odgadnięte w ${counted(rows, "próbie", "próbach")}`,
  unsolved: "Nieodgadnięte",
  wonWith: (points) => `Wygrana, ${points} pkt`,
  lostWith: (points) => `Przegrana, ${points} pkt`,
  place: (place, players) => `${place}. miejsce na ${players}`,
  matchNames: { match: "Mecz w Doedle", "wheel-match": "Mecz w Koło" },
  matchesOf: "Rozegrane w pokoju",
  places: "Miejsca",
  lower: "Dalsze",
  noWinner: "Bez zwycięzcy",
};

export const backup: Translated<typeof en.backup> = {
  title: "Twoje dane",
  intro:
    "Wyeksportuj gry, zestawy słów i ustawienia, aby mieć własną kopię albo przenieść się na inny serwer. Import uzupełnia to, co tu jest, i niczego nie nadpisuje.",
  export: "Eksportuj",
  import: "Importuj",
  limit: (megabytes) => `Plik może mieć do ${megabytes} MB.`,
  working: "Chwileczkę…",
  exported: (file) => `Plik ${file} znajdziesz w pobranych.`,
  imported: "Import zakończony",
  nothingNew: "W pliku nie ma nic nowego.",
  counts: {
    games: "Dodane gry",
    packs: "Dodane zestawy słów",
    settings: "Przeniesione ustawienia",
    rotation: "Połączone historie Koła",
    damaged: "Odłożone uszkodzone zapisy",
    copies: "Zachowane obok innej wersji",
    known: "Już obecne",
    unreadable: "Nieczytelne i pominięte",
    practice: "Zestawy z dodanymi ćwiczeniami",
  },
  keepFile: "Zachowaj plik: są w nim zapisy, których nie udało się odczytać.",
  notSaved:
    "Pamięć jest pełna lub zablokowana, więc część danych zniknie po zamknięciu strony. Zachowaj plik.",
  problems: {
    "too-large": "Ten plik jest za duży, więc nic nie zaimportowano.",
    "cut-off":
      "Ten eksport jest uszkodzony lub ucięty, więc nic nie zaimportowano. Wyeksportuj dane ponownie.",
    pack: "To zestaw słów. Otwórz go w sekcji „Zestawy słów”.",
    foreign:
      "To nie jest eksport z Doedle. Wybierz plik, którego nazwa zaczyna się od doedle-data.",
    newer:
      "Ten plik pochodzi z nowszej wersji. Połącz się z internetem, odśwież stronę i spróbuj ponownie.",
    unread: "Nie udało się otworzyć pliku. Wybierz go ponownie.",
  },
  damaged: (count) =>
    `Uszkodzone zapisy: ${count}. Zostają zachowane i trafiają do każdego eksportu.`,
  deleteDamaged: "Usuń uszkodzone zapisy",
  deleteWarning: "Nie da się tego cofnąć. Jeśli chcesz je zachować, najpierw wyeksportuj dane.",
  delete: "Usuń",
};
