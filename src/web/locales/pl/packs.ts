import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "SŁOWA",
  welcome: "Graj własnymi słowami",
  welcomeAdvice:
    "Dodaj listę i ucz się jej w Dyktandzie albo graj nią w Koło, w Doedle lub z całą klasą.",
  newPack: "Nowy zestaw",
  chooseFile: "Wybierz lub upuść plik",
  fileKinds: `Word, Excel, CSV, tekst, Quizlet, Anki, Kahoot, Moodle lub JSON, do ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "Albo wklej swoje słowa",
  example: "tygrys - duży kot w paski\nwydra - pływa na grzbiecie\nmiś polarny - mieszka na lodzie",
  nothingPasted: "Najpierw wklej lub wpisz kilka słów albo wybierz plik.",
  preview: "Podgląd",
  name: "Nazwa zestawu",
  back: "Wróć do zestawów",
  entries: (count) => counted(count, "wpis", "wpisów", "wpisy"),
  words: (count) => counted(count, "słowo", "słów", "słowa"),
  room: "Pokój",
  nothing: "brak słów do gry",
  tooMany: "za dużo słów",
  suiting:
    "Doedle i Koło potrzebują krótkich wpisów w alfabecie, do którego mają klawisze. Dyktando przyjmie każdy.",
  roomLimit: (count) =>
    `Pokój mieści do ${formatNumber(MAX_ROOM_ENTRIES)} słów, a ten zestaw ma ich ${formatNumber(count)}. Przygotuj mniejszy.`,
  notSaved:
    "Przeglądarka nie zapisała zestawu. Zniknie po zamknięciu strony, więc wyeksportuj go teraz.",
  edit: "Edytuj",
  share: "Udostępnij",
  export: "Eksportuj",
  delete: "Usuń",
  deleted: (name) => `Usunięto „${isolate(name)}”.`,
  undo: "Cofnij",
  undone: "Cofnięto.",
  shareTitle: "Udostępnij link",
  link: "Link do zestawu",
  linkNote: "Link zawiera cały zestaw. Każdy, kto go ma, może przeczytać słowa i zapisać kopię.",
  localLink:
    "Ten link działa tylko na tym komputerze, bo adres jest lokalny. Dla innych wyeksportuj plik.",
  linkTooLong: "Ten zestaw jest za duży na link. Wyślij go jako plik.",
  download: (format) => `Pobierz ${format}`,
  jsonNote: "Cały zestaw z nazwą i językiem, do wczytania w innej przeglądarce.",
  zipNote: "Cały zestaw, spakowany ze względu na rozmiar. Wczytaj go bez rozpakowywania.",
  csvNote:
    "Słowa, kategorie, podpowiedzi i język, do arkusza kalkulacyjnego. Tylko JSON zachowuje też poprawione przez ciebie odpowiedzi.",
  beyondLimit: `Ten plik ma ponad ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB, więc da się go wczytać tylko w częściach.`,
  play: "Graj",
  wholePack: "Cały zestaw",
  assign: "Zadaj",
  practise: "Ćwicz",
  print: "Drukuj",
};

export const print: Translated<typeof en.print> = {
  kind: "Drukuj jako",
  kinds: { list: "Lista", test: "Test z kluczem", sheet: "Sam test" },
  inOrder: "W kolejności z listy",
  dictated: "Pomiń podpowiedzi",
  dictatedNote: "Czytasz na głos każde słowo z klucza.",
  tooLong: (most) =>
    `Naraz można wydrukować najwyżej ${counted(most, "wpis", "wpisów", "wpisy")}. Wybierz jedną kategorię na karcie zestawu.`,
  test: "Test",
  name: "Imię i nazwisko",
  date: "Data",
  listen: "Posłuchaj",
  key: (name) => `Klucz: ${isolate(name)}`,
  readOut: "Przeczytaj na głos każde słowo oznaczone kropką.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Edytuj zestaw",
  rename: "Zmień nazwę",
  addTitle: "Dodaj wpis",
  add: "Dodaj",
  added: (word) => `Dodano: ${word}.`,
  notAdded: (word) => `Nie dodano wpisu „${isolate(word)}”.`,
  changeTitle: "Zmień wpis",
  change: (word) => `Zmień: ${word}`,
  remove: (word) => `Usuń: ${word}`,
  save: "Zapisz",
  saved: "Zmieniono.",
  discarded: (word) => `Odrzucono twoje zmiany we wpisie „${word}”.`,
  empty: "Ten zestaw jest pusty",
  emptyAdvice: "Dodaj wpis, aby zagrać.",
  missing: "Nie ma tu tego zestawu",
  missingAdvice: "Został usunięty albo jest w innej przeglądarce.",
  deletedElsewhere: "Usunięto go w innej karcie. Możesz go przywrócić razem z wpisanym tekstem.",
  restore: "Przywróć",
  changedElsewhere: (now) =>
    `W innej karcie zmieniono to na „${isolate(now)}”. Zapisz ponownie, aby to zastąpić.`,
  problems: {
    "long-hint": `Skróć podpowiedź do ${MAX_HINT_LENGTH} znaków.`,
    "long-category": `Skróć kategorię do ${MAX_CATEGORY_LENGTH} znaków.`,
    full: "Ten zestaw jest pełny. Usuń jakiś wpis albo zacznij nowy zestaw.",
    gone: "Tego zestawu nie ma już w pamięci przeglądarki.",
  },
  mask: "Ukryj słowo w podpowiedzi",
  notMasked: "Gracze widzą podpowiedź bez zmian.",
  swapped: "Słowa i podpowiedzi zamieniły się miejscami.",
  swappedWithout:
    "Słowa i podpowiedzi zamieniły się miejscami. Ustawione przez ciebie odpowiedzi przepadną, chyba że to cofniesz.",
  languageChanged: "Zmieniono język.",
  commasChanged: "Przecinki znaczą teraz to samo we wszystkich wpisach.",
  alsoIn: "Także w kategorii",
  wouldLose: (count, entry) =>
    `Nic nie zmieniono, bo oznaczałoby to utratę ${counted(count, "wpisu", "wpisów")}, np. „${isolate(entry)}”.`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Nie ma tu żadnych słów. Wybierz inny plik albo wklej swoje słowa.",
    unreadable: "Plik zmieniono lub przeniesiono albo to folder. Wybierz go ponownie.",
    "damaged-workbook":
      "Ten dokument, skoroszyt lub plik zip jest uszkodzony albo niepełny. Zapisz go ponownie.",
    "damaged-json": "Ten JSON jest ucięty albo ma zbędny przecinek, cudzysłów lub komentarz.",
    "not-a-pack":
      "Ten JSON nie ma listy wpisów. Wyeksportuj zestaw ponownie albo wklej jego słowa.",
    "newer-version":
      "Ten zestaw pochodzi z nowszej wersji Doedle. Zaktualizuj aplikację albo poproś o CSV.",
    "too-large": "Rozmiar przekracza # MB. Podziel listę na kilka zestawów.",
    "unpacks-too-large":
      "Po rozpakowaniu rozmiar przekracza # MB. Podziel plik albo zapisz go jako CSV lub zwykły tekst.",
    "too-many-entries": "Liczba wpisów przekracza #. Podziel listę na kilka zestawów.",
    "too-many-columns": "Liczba kolumn przekracza #. Umieść każdy wpis w osobnym wierszu.",
    "damaged-link": "Ten link jest ucięty lub uszkodzony. Skopiuj go w całości albo poproś o plik.",
    "link-too-long": "Liczba znaków w linku przekracza #. Poproś o plik.",
  },
  foreign: {
    xls: "To stary lub chroniony hasłem plik Office. Zapisz go jako .xlsx lub CSV, bez hasła.",
    numbers: "To plik Numbers lub Pages. Wyeksportuj go jako .xlsx lub CSV.",
    document:
      "Nie da się odczytać dokumentu tego typu. Zapisz go jako .docx albo skopiuj z niego słowa i je wklej.",
    apkg: "To pakiet Anki. Wyeksportuj go z Anki jako notatki w zwykłym tekście.",
    pdf: "To PDF. Skopiuj z niego słowa i je wklej.",
    image: "To obraz. Przepisz z niego słowa.",
    markup: "To strona internetowa lub plik XML. Skopiuj słowa i je wklej.",
    archive: "To skompresowane archiwum. Najpierw je rozpakuj.",
    binary: "To nie jest plik tekstowy. Zapisz listę jako .xlsx lub CSV.",
  },
  reasons: {
    duplicate: "Duplikat: to słowo z tą podpowiedzią już jest w zestawie.",
    "no-key": "Klawiatura tego języka nie ma klawisza #.",
    "nothing-to-guess": "Nie ma czego zgadywać: brak liter.",
    "too-long": "Za długi: wpis może mieć 60 znaków, a jeśli ma podpowiedź, 200.",
    garbled: "Złe kodowanie uszkodziło litery.",
    title: "Tytuł lub notatka.",
    header: "Nazwy kolumn.",
    "other-sheet": "Inny arkusz, którego nie wczytano.",
    shortened: "Wpis jest w zestawie, ale za długa podpowiedź lub kategoria została skrócona.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Udostępniony zestaw",
  refused: "Nie udało się tego odczytać",
  defaultName: "Moje słowa",
  save: "Zapisz zestaw",
  added: (name) => `Zestaw „${name}” jest już na twojej liście.`,
  nothingPlayable: "Na razie nie ma w co grać. Spróbuj innej kolumny lub innego języka.",
  howRead: "Jak to odczytano",
  formats: {
    text: "Tekst",
    anki: "Karty Anki",
    workbook: "Skoroszyt",
    json: "JSON",
    document: "Dokument Word",
    glossary: "Słownik Moodle",
  },
  sheet: "Arkusz",
  allSheets: "Wszystkie podobne",
  separator: "Separator",
  separators: {
    ",": "Przecinek",
    ";": "Średnik",
    "\t": "Tabulator",
    "|": "Kreska pionowa",
    ":": "Dwukropek",
    " ": "Spacja",
    gap: "Szeroki odstęp",
    pair: "Słowo - podpowiedź",
    bracket: "Słowo (podpowiedź)",
    none: "Brak",
  },
  header: "Pierwszy wiersz to nazwy kolumn",
  columns: "Kolumny",
  column: (number) => `Kolumna ${number}`,
  roles: {
    text: "Słowo lub hasło",
    category: "Kategoria",
    hint: "Podpowiedź",
    ignore: "Nieużywana",
  },
  entries: "Wpisy",
  search: "Szukaj",
  show: "Pokaż",
  filters: { all: "Wszystkie", unsuited: "Nie do każdej gry", masked: "Ukryte" },
  noMatch: "Żaden wpis nie pasuje. Zmień wyszukiwanie albo pokaż wszystkie.",
  skipped: "Pominięte wiersze",
  skippedRows: (count) =>
    count ? `pominięto ${counted(count, "wiersz", "wierszy", "wiersze")}` : "nic nie pominięto",
  line: (line) => `Wiersz ${formatNumber(line)}`,
  page: "Strona",
  previous: "Poprzednia strona",
  next: "Następna strona",
  shapes: { rows: "Wiersz", cells: "Każda komórka", alternate: "Dwa wiersze", cards: "Karta" },
  shape: "Jeden wpis to",
  language: "Język słów",
  otherSeparator: "Albo wpisz separator",
  skipLines: "Pomiń wiersze od góry",
  encoding: "Kodowanie",
  swap: "Zamień słowa z podpowiedziami",
  whichSide: "Którą stronę wpisują gracze?",
  whichLanguage: "W jakim języku?",
  whereCut: "Gdzie podzielić wiersz?",
  cuts: {
    none: "Nigdzie",
    alternate: "Podpowiedź jest w następnym wierszu",
    rows: "Wiersz to jeden wpis",
    cells: "Każda komórka to wpis",
    eachAfter: (separator) => `${separator}: każda część to wpis`,
  },
  noHint: (words) => `Bez podpowiedzi, być może przez pomyłkę: ${words}`,
  notFor: (games) => `Nie do gry ${games}`,
  noHintLeft: "Podpowiedź zdradza słowo, więc gracze jej nie zobaczą.",
  unused: (columns) => `Nieużywane: ${columns}. Zmienisz to w sekcji „Kolumny”.`,
  masked: (count) =>
    `${counted(count, "podpowiedź zawiera", "podpowiedzi zawiera", "podpowiedzi zawierają")} szukane słowo, które w grze jest ukryte. Zmienisz to we wpisie.`,
  playersSee: (hint) => `Gracze widzą: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Gracze wpisują:",
  or: "lub",
  withNote: (note) => `Notatka: ${isolate(note)}`,
  mainIsSet:
    "Doedle i Koło pytają o pierwszą odpowiedź. W Dyktandzie i przy odgadywaniu hasła w Kole liczy się każda.",
  article: "Rodzajnik",
  main: "Główna odpowiedź",
  other: "Też poprawna",
  note: "Notatka, której nikt nie wpisuje",
  readAgain: "Odczytaj ponownie ze słowa",
  whatCommas: (count, entry) =>
    `Co oznaczają przecinki we wpisie „${isolate(entry)}”${count > 1 ? ` i w ${counted(count - 1, "innym", "innych")}` : ""}?`,
  commasOf: (entry) => `Przecinki we wpisie ${entry}`,
  commas: { either: "Dowolne", first: "Tylko pierwsze", whole: "Jedno hasło" },
  commasDiffer: "Jeśli nic tu nie wybierzesz, każdy wpis zachowa interpretację widoczną na liście.",
};
