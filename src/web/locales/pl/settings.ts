import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Gra",
  gameLanguage: "Język słów",
  countdown: "Czas gry",
  minutes: (count) => counted(count, "minuta", "minut", "minuty"),
  none: "Bez limitu",
  length: "Długość słowa",
  boards: "Plansze naraz",
  houseRules: "Własne zasady",
  hardMode: "Tryb trudny",
  hardModeNote: "Każda próba musi zawierać odkryte już litery.",
  showMissed: "Pokazuj nieodgadnięte słowa",
  showHints: "Pokazuj podpowiedzi",
  anyGuess: "Uznawaj dowolne litery za próbę",
  solving: "Zgadywanie hasła",
  solvingNote: "Zamiast kręcić, podaj całe hasło. Błąd kosztuje życie.",
  nextRun: "Gra zachowuje zasady, z którymi się zaczęła. Zmiany działają od następnej.",
  finishRun: "Zakończ tę grę",
  categories: "Kategorie",
  allCategories: "Wszystkie",
  nextPhrase: "Po zakręceniu kołem wybór działa od następnego hasła.",
  app: "Wygląd i dźwięk",
  interfaceLanguage: "Język menu",
  theme: "Motyw",
  themes: { auto: "Auto", light: "Jasny", dark: "Ciemny" },
  highContrast: "Wysoki kontrast",
  sound: "Dźwięk i wibracje",
  easy: "Łatwe słowa",
  easyNote: "Słowa, które zna ośmiolatek.",
  skip: "Pozwól pomijać słowa",
  skipNote: "Pominięcie liczy się jako pudło.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Odkryj hasło, zanim stracisz pięć żyć.",
    "Zakręć dotknięciem lub spacją i wybierz literę. Za każde jej wystąpienie dostajesz tyle, ile wypadło.",
    "Litera, której nie ma w haśle, kosztuje życie.",
    "Ekstra ruch daje życie, Stop je zabiera, a Bankrut zabiera punkty.",
  ],
  doedle: [
    "Odgadnij ukryte słowo w pięciu próbach: wpisz słowo i naciśnij Enter.",
    "Każde odgadnięte słowo to punkt. Nowe słowa pojawiają się, aż skończy się czas.",
    "Słowo zobaczysz tylko wtedy, gdy je odgadniesz.",
  ],
  match: [
    "Wszyscy szukają tych samych słów i mają na każde dziesięć wierszy. Każde odgadnięte słowo to punkt.",
    "Słowo po słowie: runda kończy się, gdy słowo odgadną trzy osoby, a w małym pokoju mniej. Sprint: grasz we własnym tempie.",
    "Wygrywa ten, kto ma najwięcej słów. Remis rozstrzyga dogrywka: kto pierwszy odgadnie, jest wyżej.",
  ],
  example: { answer: "KROWA", guess: "LAMPA" },
  marks: {
    correct: "Na właściwym miejscu.",
    present: "Jest w słowie, ale gdzie indziej.",
    absent: "Nie ma jej w słowie.",
  },
  repeats:
    "Litera jest zaznaczana tylko tyle razy, ile razy występuje w słowie. KROWA ma jedno A, więc LAMPA daje:",
  houseRules: "Własne zasady znajdziesz w ustawieniach.",
  wheelRoom: [
    "Odkrywaj hasło za hasłem. Zakręć i wybierz literę: za każde jej wystąpienie dostajesz tyle, ile wypadło. Odgadnięcie hasła daje jeszcze 1000.",
    "Po kolei: zła litera, złe hasło, Stop i Bankrut oznaczają stratę kolejki. Ekstra ruch daje żeton, który raz ją ratuje.",
    "Naraz: wszyscy mają to samo hasło, te same obroty i po pięć własnych żyć.",
    "Wygrywa ten, kto ma najwięcej punktów. Remis rozstrzyga dogrywka: pojawiają się litery, a kto pierwszy odgadnie, jest wyżej.",
  ],
};
