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
  resetNote: (name) => `${name} straci wszystkie postępy i zacznie od nowa.`,
  resetNow: "Tak, wyzeruj",
  remove: "Usuń",
  removeNote: (name) => `${name} zniknie z raportu, a wszystkie ruchy tej osoby zostaną usunięte.`,
  pastDue: (date) =>
    `Termin ${date} już minął, więc późniejsze prace będą oznaczane jako spóźnione.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Brak zadania do pokazania",
  due: (date) => `Termin: ${date}`,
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
  states: { "not-begun": "niezaczęte", begun: "w trakcie", done: "gotowe" },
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
  howToRemove: "Jak to usunąć",
  removal:
    "W sprawie oddanego zadania zwróć się do nauczyciela. Usunięcie ucznia od razu kasuje jego ruchy, a usunięcie zadania kasuje wszystko, także imiona. Za kopie zapasowe odpowiada administrator serwera.",
};
