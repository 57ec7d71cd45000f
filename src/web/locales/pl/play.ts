import type * as en from "../en/play.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Koło",
  home: "Strona główna",
  back: "Wstecz",
  help: "Jak grać",
  settings: "Ustawienia",
  close: "Zamknij",
  cancel: "Anuluj",
  loading: "Wczytywanie…",
  stillLoading: "To trwa dłużej niż zwykle",
  loadFailed: "Nie udało się wczytać",
  loadAdvice: "Sprawdź połączenie i spróbuj ponownie. Twoje gry są bezpieczne.",
  updatedAdvice: "Jest nowa wersja Doedle. Spróbuj ponownie, aby ją wczytać.",
  wordsAdvice:
    "Te słowa trzeba raz pobrać z sieci. Spróbuj ponownie albo wybierz w ustawieniach inny język lub inną długość.",
  retry: "Spróbuj ponownie",
  notFound: "Nic tu nie ma",
  notFoundAdvice: "Sprawdź link albo wybierz grę na stronie głównej.",
  packEmpty: "Brak słów do tej gry",
  packEmptyAdvice: "Tego zestawu nie ma w tej przeglądarce albo żaden wpis nie pasuje do gry.",
  packs: "Zestawy słów",
  ownWords: "Własne słowa",
  progress: (number, of) => `${number} z ${of}`,
  points: "Punkty",
  hint: "Podpowiedź",
  keyboard: "Klawiatura",
  enter: "Enter",
  backspace: "Usuń literę",
  marks: { correct: "na miejscu", present: "gdzie indziej", absent: "brak" },
};

export const board: Translated<typeof en.board> = {
  board: "Plansza",
  row: (number) => `Wiersz ${number}`,
  empty: "pusty",
  letters: (count) => counted(count, "litera", "liter", "litery"),
  timeLeft: "Pozostały czas",
  secondsLeft: (count) => `Jeszcze ${counted(count, "sekunda", "sekund", "sekundy")}`,
  solved: (word) => `Brawo! To słowo to ${word}.`,
  missed: "Pudło: koniec wierszy.",
  unfinished: "Koniec tego słowa.",
  itWas: (word) => `To słowo to ${word}.`,
  meaning: "Znaczenie",
  noMeaning: "Tego słowa nie ma w słowniku.",
  words: (count) => counted(count, "słowo", "słów", "słowa"),
  keepLetter: (letter, position) => `Na ${position}. miejscu musi być ${letter}`,
  useLetter: (letter, count) => `Użyj litery ${letter}${count > 1 ? ` ${count} razy` : ""}`,
  refusals: {
    "too-short": "Za krótkie: wypełnij wiersz",
    "too-long": "Za dużo liter",
    "not-a-word": "Nie ma na liście słów",
    "already-tried": "To już było",
    "word-over": "Za późno: koniec tego słowa",
    "game-over": "Gra skończona",
  },
  skip: "Pomiń",
  skipped: "Pominięto.",
  startsWith: (letter) => `Zaczyna się na ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Wpisz słowo na ${counted(letters, "literę", "liter", "litery")}.`,
  clockWaits: "Wtedy ruszy zegar.",
  guess: (number, of) => `Próba ${number} z ${of}`,
  finish: "Zakończ",
  yourWords: "Twoje słowa",
  noWordsYet: "Każde odgadnięte słowo to punkt, a po nim jest następne.",
};
