import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Słowo",
  thinking: "Analizujemy twoje próby…",
  noGuesses: "W tej grze nie było żadnej próby. Rozegraj słowo, a jego analiza pojawi się tutaj.",
  noList:
    "Tego słowa nie da się przeanalizować: żadne słowo z list w tej przeglądarce nie pasuje do jego kolorów. Pewnie pochodzi z zestawu słów. Inne słowa nadal możesz analizować.",
  solvedIn: (rows) => `Odgadnięte w ${counted(rows, "próbie", "próbach")}`,
  unsolvedAfter: (rows) => `Nieodgadnięte w ${counted(rows, "próbie", "próbach")}`,
  summary: (skill, luck) => `Spryt ${skill} na 100 · ${luck}`,
  figures: (skill, luck) => `Spryt ${skill} · ${luck}`,
  hiddenInSolo:
    "Słowo pozostaje ukryte, więc nie ma list słów ani sugestii. Odsłoni je opcja „Pokazuj nieodgadnięte słowa” poniżej.",
  hiddenInMatch: "Słowo pozostaje ukryte, więc nie ma list słów ani sugestii.",
  wordsLeft: "Słowa pozostałe po każdej próbie",
  start: "Start",
  narrowed: (before, after) =>
    `Przed: ${counted(before, "słowo", "słów", "słowa")}, po: ${formatNumber(after)}`,
  foundAmong: (before) =>
    plural(before, "Jedyne pozostałe słowo", `Odgadnięte spośród ${formatNumber(before)} słów`),
  withheld: (count) =>
    `Poza listą: ${formatNumber(count)}. To słowa, które mogą być nieodgadniętą odpowiedzią albo których nigdy nie proponujemy.`,
  grades: {
    best: "Najlepsza",
    excellent: "Znakomita",
    great: "Świetna",
    good: "Dobra",
    fair: "Niezła",
    weak: "Słaba",
  },
  luck: {
    "very-lucky": "Dużo szczęścia",
    lucky: "Szczęście",
    average: "Średnie szczęście",
    unlucky: "Pech",
    "very-unlucky": "Duży pech",
    none: "Bez udziału szczęścia",
  },
  noneBetter: "Żadne codzienne słowo nie było lepsze.",
  noneFound: "Nie znaleźliśmy lepszej próby.",
  bestGuess: "Najlepsza próba:",
  bestFound: "Najlepsza znaleziona:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} zostawia najwyżej ${counted(few, "słowo", "słów", "słowa")}, a ${played} nawet ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} dzieli pozostałe słowa na ${counted(many, "grupę", "grup", "grupy")}, a ${played} tylko na ${few}.`,
    "could-win": (best, played) => `Słowo ${best} mogło być odpowiedzią, a ${played} nie.`,
    later: (best, played) =>
      `Po słowie ${best} łatwiej rozróżnić pozostałe słowa niż po słowie ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Czas namysłu",
  tryAgain: "Spróbuj od tego miejsca",
  yourGame: "Twoja gra",
  solverGame: "Gra komputera",
  basis: {
    pack: (count) =>
      `Podstawa oceny: ${counted(count, "słowo", "słów", "słowa")} tej długości z zestawu.`,
    common: (count) =>
      `Podstawa oceny: ${counted(count, "popularne słowo", "popularnych słów", "popularne słowa")}.`,
    accepted: (count) =>
      `Żadne popularne słowo nie pasuje, więc podstawą oceny są wszystkie dozwolone słowa (${formatNumber(count)}).`,
  },
  caveats: {
    hostPack: "Gracze nigdy nie dostają zestawu gospodarza.",
    challenge: "Wyzwanie nie zawiera listy, z której pochodzą jego słowa.",
    packGone: "Zestaw się zmienił albo nie ma go już w tej przeglądarce.",
  },
  explain: "Co oznaczają te liczby?",
  explanations: [
    "Spryt ocenia próbę według tego, co było wtedy wiadomo. 100 to poziom najlepszej próby, jaką znaleźliśmy, a 0 to zmarnowany wiersz.",
    "Szczęście porównuje twoje kolory z tymi, które mogły wypaść. Szczęśliwe kolory zostawiają mniej słów niż większość innych.",
    "„Najlepsza” znaczy, że żadne codzienne słowo nie dałoby więcej. Gdy słów zostaje dużo, sprawdzamy tylko obiecujące próby i piszemy „najlepsza znaleziona”.",
  ],
  wheel: {
    noSpins:
      "Koło ani razu się nie zakręciło, więc szczęście nie grało roli. Następnym razem zakręć, aby zdobyć punkty.",
    scored: (points, spins) =>
      `${counted(points, "punkt", "punktów", "punkty")} w ${counted(spins, "obrocie", "obrotach")}`,
    expected: (points) =>
      `Przy przeciętnych obrotach twoje litery dałyby około ${formatNumber(points)} pkt.`,
    gained: (points) => `Szczęście dało ci ${formatNumber(points)} pkt więcej.`,
    lost: (points) => `Pech kosztował cię ${formatNumber(points)} pkt.`,
    even: "Szczęście niczego nie zmieniło.",
    bySpin: "Wynik po każdym obrocie",
    spin: "Obrót",
    letter: "Litera",
    attempts: { right: "Hasło odgadnięte", wrong: "Błędne hasło" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => plural(days, "Ostatni dzień", `Ostatnie ${days} dni`),
  skill: "Spryt",
  luck: "Szczęście",
  scale: "Spryt 100 to poziom komputera. Szczęście 50 to średnia.",
  working: (count) => `Analizujemy jeszcze ${counted(count, "grę", "gier", "gry")}…`,
  byDay: "Spryt dzień po dniu",
  openers: "Twoje pierwsze słowa",
  opener: "Słowo",
  played: "Gry",
  guesses: "Próby",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Te same wskazówki i dowolne pasujące do nich słowo.",
  before: (guess) => `Twoja poprzednia próba w tym miejscu to ${guess}.`,
  onceMore: "Jeszcze raz",
  gone: "Brak pozycji do rozegrania",
  goneAdvice:
    "Tej gry nie ma na tym urządzeniu albo pasuje już tylko słowo, którego nie udało ci się odgadnąć. Nieodgadnięte słowo pozostaje ukryte.",
  prompt: (number, of) => `Pozycja ${number} z ${of}: znajdź najlepszą próbę.`,
  compare: (guess, skill) => `Twoja próba w grze to ${guess}, spryt ${skill}.`,
  next: "Dalej",
  choosing: "Przeglądamy twoje gry…",
  empty: "Nie ma czego trenować",
  emptyAdvice:
    "Trening podsuwa najsłabsze próby z twoich własnych gier. Rozegraj kilka słów i wróć.",
  done: "Dzisiejszy trening za tobą",
  score: (today, earlier) => `Spryt dziś: ${today}, a w twoich grach: ${earlier}.`,
  tomorrow: "Jutro będzie nowy. Pozycja wraca, dopóki nie znajdziesz w niej świetnej próby.",
  earlier: "Wtedy",
  today: "Dziś",
};
