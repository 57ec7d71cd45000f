import type * as en from "../en/homework.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Zadanie domowe",
  assignTitle: "Nowe zadanie",
  intro: "Zadaj słowa, wyślij link i zobacz, z czym klasa ma kłopot. Nikt nie potrzebuje konta.",
  assignPack: "Z zestawu",
  assignBuiltIn: "Z wbudowanych słów",
  name: "Tytuł",
  due: "Termin",
  wordsOf: (count, all) =>
    count === all
      ? `${counted(all, "słowo", "słów", "słowa")}, z podpowiedzią tam, gdzie ją podano.`
      : `Wpisy pasujące do tej gry: ${count} z ${all}.`,
  noClue: (words) => `Bez podpowiedzi: ${words}`,
  noClueSpoken: (words) =>
    `Słowa bez podpowiedzi są czytane na głos, a na urządzeniu bez głosu pokazywane i zakrywane. Dodaj zdanie do tych, które brzmią tak samo. Bez podpowiedzi: ${words}`,
  leftOut: (game, entries) =>
    `Te wpisy nie pasują do gry ${game}, więc zostaną pominięte: ${entries}`,
  onlyAGame: (game) =>
    `${game} naprowadza uczniów na każde słowo i nie wymaga akcentów ani rodzajników. Aby sprawdzić pisownię, wybierz Dyktando.`,
  needsPack: (game) =>
    `${game} nie ma wbudowanych słów. Wybierz zestaw i naciśnij przy nim „Zadaj”.`,
  choosePack: "Wybierz zestaw",
  forOnePupil: (name) => `Tylko ${name}, w tym zadaniu`,
  ownDue: "Indywidualny termin",
  overTime: "Wszystkie wyniki",
  wordsAreFixed:
    "Późniejsze zmiany w zestawie nie wpływają na zadanie. Słowo możesz poprawić lub usunąć w raporcie zadania.",
  forAnyone: "Bez klasy może je zrobić każdy, kto ma link, pod dowolnym imieniem.",
  forClasses: "Pojawi się na stronie głównej każdego ucznia i trafi do dziennika.",
  classesNote: "Dla tych samych uczniów przez cały rok, z kartami i dziennikiem:",
  onTheirHomePage: (name) =>
    `Jest na stronie głównej każdego ucznia klasy (${name}), więc link nie jest potrzebny. Nikt inny nie wejdzie.`,
  lessonOn: (date) => `Lekcja: ${date}`,
  setAsHomework: "Zadaj te słowa do domu",
  deleteLessonNote:
    "Lekcja zniknie z dziennika ze wszystkimi odpowiedziami. Nie da się tego cofnąć.",
  excuse: "Wpisz nieobecność",
  excuseNote: (name) =>
    `Odpowiedzi udzielone na tej lekcji jako ${name} zostaną usunięte, a ta osoba nie dostanie za nią wyniku.`,
  dueStays: (date) => `Termin się nie zmienił: ${date}.`,
  mend: (word) => `Popraw lub usuń: ${word}`,
  word: "Słowo",
  clue: "Podpowiedź",
  correctNote:
    "Udzielone tu odpowiedzi zostaną sprawdzone ponownie, więc te ze starą pisownią mogą stracić punkt. Zestaw i te same słowa zadane innej klasie się nie zmienią.",
  correct: "Zapisz poprawkę",
  drop: "Usuń słowo",
  dropNote: (word) =>
    `„${word}” zniknie z pytań i z wyników wszystkich uczniów. Nie da się tego cofnąć.`,
  dropNow: "Tak, usuń",
  tidy: "Połącz lub usuń",
  tidyNote:
    "Zaznacz dwa wpisy jednego dziecka, aby je połączyć, albo dowolną liczbę, aby je usunąć.",
  merge: "Połącz",
  mergeNote: (names) =>
    `${names} staną się jedną osobą, na obu urządzeniach. Przy każdym słowie liczy się pierwsza odpowiedź. Nie da się tego cofnąć.`,
  mergeNow: "Tak, połącz",
  removeSeveralNote: (names) => `Do usunięcia z raportu, ze wszystkimi ruchami: ${names}.`,
  create: "Utwórz zadanie",
  forPupils: "Dla uczniów",
  code: "Kod zadania",
  link: "Link do zadania",
  done: (count, all) => `Gotowe: ${count} z ${all}`,
  closed: "Zamknięte",
  closedNote:
    "Dopóki go nie zamkniesz, prace po terminie są przyjmowane i oznaczane jako spóźnione.",
  copy: "Kopiuj dla innej klasy",
  delete: "Usuń",
  deleteNote: "Zadanie zostanie usunięte ze wszystkimi imionami i ruchami. Nie da się tego cofnąć.",
  deleteNow: "Tak, usuń",
  reset: "Wyzeruj",
  resetNote: (name) => `${name} straci wszystkie postępy w tym zadaniu i zacznie od nowa.`,
  resetNow: "Tak, wyzeruj",
  remove: "Usuń",
  removeNote: (name) => `${name} zniknie z raportu, a wszystkie ruchy tej osoby zostaną usunięte.`,
  pastDue: (date) =>
    `Termin ${date} już minął, więc późniejsze prace będą oznaczane jako spóźnione.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Brak zadania do pokazania",
  due: (date) => `Termin: ${date}`,
  scanCard: "To zadanie dla klasy. Zeskanuj swoją kartę albo wpisz jej kod.",
  otherName: (name) => `Tego imienia nie można tu użyć, więc nazywasz się ${name}.`,
  tellTeacher:
    "Powiedz nauczycielowi, że to ty. Jeśli masz zaczętą pracę na innym urządzeniu, może połączyć obie.",
  begun: "Twoje zaczęte zadania",
  teacherSees: "Nauczyciel widzi, jak ci idzie.",
  next: "Dalej",
  offline: "Brak połączenia. Ruch jest zapisany i zostanie wysłany.",
  notYou: (name) => `${name} to nie ty?`,
  right: (count, all) => `${count} z ${all} dobrze za pierwszym razem`,
  foundInTheEnd: (count, all) => `Na koniec masz ${count} z ${all}.`,
  handedIn: "Nauczyciel ma już twój wynik.",
  handedInLate: "Nauczyciel ma już twój wynik, oznaczony jako spóźniony.",
  wasClosed: "To zadanie jest zamknięte.",
  timed: (minutes) =>
    `Od startu masz ${counted(minutes, "minutę", "minut", "minuty")} na wszystkie słowa.`,
};

export const report: Translated<typeof en.report> = {
  title: "Raport",
  none: "Brak raportu do pokazania",
  words: "Słowa, od najtrudniejszych",
  noWords: "Każde słowo trafia tu po rozegraniu.",
  missedBy: (count, all) => `pudła: ${count} z ${all}`,
  foundBy: (count) => `w tym później dobrze: ${count}`,
  countsFirstTries: {
    rows: "Słowo liczy się jako pudło, jeśli nie zostało odgadnięte w pierwszym wierszu.",
    mistakes:
      "Hasło liczy się jako pudło, chyba że odgadnięto je bez błędnej litery i błędnej próby.",
    tries: "Słowo liczy się jako pudło, jeśli pierwsza odpowiedź nie była poprawna.",
  },
  wrongAnswers: (list) => `Błędy za pierwszym razem: ${list}`,
  slips: { accent: "znak diakrytyczny", article: "rodzajnik", case: "wielkość liter" },
  hiddenWord: (number) => `Słowo ${number}`,
  youPlayed:
    "Też bierzesz udział, więc słowa nieodgadnięte przez ciebie są ukryte. Możesz je pokazać po meczu.",
  playMissed: "Zagraj w najtrudniejsze",
  assignMissed: "Zadaj je do domu",
  mostMissedOf: (name) => `Najtrudniejsze: ${name}`,
  pupils: "Uczniowie",
  pupil: "Uczeń",
  state: "Stan",
  states: { "not-begun": "niezaczęte", begun: "w trakcie", done: "gotowe", absent: "nieobecność" },
  late: "po terminie",
  adapted: "inny sposób pytania",
  notBegunCount: (count) => `Niezaczęte: ${count}`,
  nobodyYet: "Uczniowie pojawią się tu, gdy zaczną.",
  noBoards: "Nie rozegrano jeszcze żadnego słowa.",
  firstTry: "Dobrze za pierwszym razem",
  inTheEnd: "Ostatecznie dobrze",
  columns: { right: "Dobrze", outOf: "Na", perCent: "Procent", finishedAt: "Ukończono" },
  cells: { right: "dobrze za pierwszym razem", missed: "nieodgadnięte" },
  foundLater: "w końcu dobrze",
  missed: "pudło",
  notReached: "nierozegrane",
  foundWith: {
    rows: (count) => `odgadnięte w ${counted(count, "wierszu", "wierszach")}`,
    mistakes: (count) =>
      count ? `odgadnięte z ${counted(count, "błędem", "błędami")}` : "odgadnięte bez błędu",
    tries: (count) => `dobrze za ${count}. razem`,
  },
  print: "Drukuj",
};

export const practice: Translated<typeof en.practice> = {
  title: "Ćwiczenia",
  game: "Gra do ćwiczeń",
  misses: "Przećwicz pudła",
  missesOf: (name) => `Pudła: ${name}`,
  left: (count) => `Jeszcze ${count}`,
  doneForToday: "Na dziś koniec",
  known: (count, all) => `Znasz ${count} z ${all}`,
  comesBack: (date) => `Następna powtórka: ${date}.`,
  more: (count) => `Poznaj ${counted(count, "nowe słowo", "nowych słów", "nowe słowa")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Prywatność",
  heading: "Co wie ten serwer",
  what: "Co jest zapisywane",
  stored:
    "W zadaniach i pokojach: słowa, imię podane przez każdego gracza oraz każdy ruch i jego czas.",
  person:
    "O tobie, gdy w coś zagrasz lub coś utworzysz: imię, zestawy słów, gry, ćwiczenia i ustawienia, a dla każdego twojego urządzenia rodzaj przeglądarki i dni, w których się łączyło.",
  notStored:
    "Nie ma kont, adresów e-mail ani podmiotów trzecich, a adresy sieciowe nie są zapisywane. Jeden plik cookie pozwala serwerowi rozpoznać twoje urządzenie i nie służy do niczego innego.",
  ownReaders: "Twoje zestawy, gry i ćwiczenia widać tylko na twoich urządzeniach.",
  personKept: (days) =>
    `Wszystkie twoje dane są usuwane ${counted(days, "dzień", "dni")} po twojej ostatniej wizycie.`,
  ownRemoval:
    "W sekcji „Ja” możesz zostawić dane tylko na swoim urządzeniu, wylogować urządzenie albo usunąć wszystko o sobie.",
  noServer:
    "Ta kopia działa bez serwera. Wszystko, w co grasz i co tworzysz, zostaje w twojej przeglądarce.",
  who: "Kto to widzi",
  readers:
    "Wyniki zadania widzi nauczyciel, a każdy uczeń tylko swoje. Imiona i punkty w pokoju widzi każdy, kto zna jego kod. Administrator serwera może czytać bazę danych.",
  howLong: "Jak długo",
  kept: (homework, rooms) =>
    `Zadanie jest usuwane ${counted(homework, "dzień", "dni")} po terminie albo po ostatnim ruchu, jeśli ten był później. Pokój jest usuwany ${counted(rooms, "dzień", "dni")} po tym, jak ostatnio był otwarty.`,
  leagues:
    "Liga przechowuje imię każdego członka i jego próby w zagadkach dnia. Widzą je tylko członkowie. Gdy odejdziesz, twoje wyniki zostaną usunięte. Ligę usuwa osoba, która ją prowadzi, a nieużywana znika po roku.",
  rated:
    "Gra rankingowa przechowuje twoje imię, ranking i bilans z każdym rywalem tak długo, jak pozostałe twoje dane. Twoje imię widzą rywale i każdy, kto ma link do areny, a lista rankingowa pokazuje je tylko wtedy, gdy to wybierzesz. Arenę usuwa osoba, która ją założyła, albo znika ona rok po ostatniej edycji.",
  classStored:
    "Klasa przechowuje imiona nauczycieli i uczniów, kartę każdego ucznia, przyznane mu dostosowania oraz odpowiedzi z zadań i lekcji. Z pliku z listą klasy tylko imiona opuszczają urządzenie nauczyciela.",
  classReaders:
    "Nauczyciele klasy widzą to wszystko, ale nie inne gry ucznia. Uczeń widzi swoje prace, a na lekcji imiona i punkty obecnych. Nikt inny nie widzi imion, chyba że nauczyciel otworzy drzwi lekcji na dziesięć minut.",
  classKept: (days) =>
    `Klasę usuwa jej nauczyciel, a nieużywana znika po ${counted(days, "dniu", "dniach")}. Usunięcie ucznia od razu kasuje jego imię i prace, a ruchy z trwającej lekcji po jej zakończeniu.`,
  operator: "Kto prowadzi ten serwer",
  unjoined:
    "To, do czego nikt nie dołączył i w co nikt nie grał, jest usuwane wcześniej: pokój, zadanie lub arena po tygodniu, liga po miesiącu, a klasa po czterech miesiącach.",
  howToRemove: "Jak to usunąć",
  removal:
    "W sprawie oddanego zadania zwróć się do nauczyciela. Usunięcie ucznia od razu kasuje jego ruchy, a usunięcie zadania kasuje wszystko, także imiona. Za kopie zapasowe odpowiada administrator serwera.",
};
