import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Brak klasy do pokazania",
  newClass: "Nowa klasa",
  intro:
    "Wpisz imiona raz. Każde dziecko dostanie kartę, a wszystko, co zadasz klasie, trafi do jednego dziennika.",
  name: "Nazwa klasy",
  create: "Utwórz klasę",
  onlyNames: "Zapisywane są tylko imiona i nie widzi ich nikt spoza klasy.",
  haveCard: "Jesteś uczniem lub uczennicą?",
  pupilCount: (count) => counted(count, "uczeń", "uczniów"),
  workCount: (count) => counted(count, "zadanie", "zadań", "zadania"),
  closed: "zamknięta",
  lessonIsOpen: "trwa lekcja",
  setFor: (count) =>
    `Zadano ${counted(count, "klasie", "klasom")}. Zadanie jest na stronie głównej każdego ucznia i w każdym dzienniku.`,
  closedNote: "Ta klasa jest zamknięta. Dziennik zostaje, ale nowe prace nie są przyjmowane.",
  parts: { markbook: "Dziennik", pupils: "Uczniowie", cards: "Karty", manage: "Zarządzaj" },
  firstStep:
    "Teraz wydrukuj karty uczniów i je rozdaj. Z kartą dziecko wejdzie na każdym urządzeniu.",
  setHomework: "Zadaj do domu",
  openLesson: "Zacznij lekcję",
  backToLesson: "Wróć do lekcji",
  whichWords: "Które słowa?",
  noPacks: "Nie masz jeszcze zestawu słów. Utwórz go ze swojej listy albo użyj wbudowanych słów.",
  newPack: "Utwórz zestaw słów",
};

export const list: Translated<typeof en.list> = {
  pupils: "Uczniowie",
  example: "Jedno imię w wierszu albo po przecinku",
  file: "Albo wczytaj je z pliku, np. z eksportu e-dziennika",
  emptyFile: "W tym pliku nie ma imion.",
  copyInstead:
    "Nie da się odczytać pliku PDF, obrazu, strony internetowej ani dokumentu tego typu. Skopiuj i wklej imiona albo wyeksportuj listę jako CSV lub .xlsx.",
  parting: "Nowe imię zaczyna się",
  partings: {
    lines: "w każdym wierszu",
    signs: "po każdym przecinku lub komórce",
    spaces: "po każdej spacji",
  },
  read: (count) => `Wczytano ${counted(count, "imię", "imion", "imiona")}.`,
  fromColumns: (columns) => `Źródło: ${columns}. Nic więcej nie jest zapisywane.`,
  twice: (names) =>
    `Powtarzają się: ${names}. Każdy wpis dostanie kartę. Jeśli to różne dzieci, dodaj inicjał, aby je odróżnić.`,
  tooLong: (names) => `Za długie na jedno imię: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Ten kod nie działa",
  hello: (name) => `Cześć, ${name}!`,
  namesake: (name) => `${name} już używa tego urządzenia. Czy to ty?`,
  teachersDevice:
    "Tego urządzenia używa nauczyciel i każdy może na nim przejść do jego klas i raportów. Daj dziecku inne urządzenie albo najpierw wyloguj się w sekcji „Ja”.",
  same: "Tak, to ja",
  other: "Nie, to ktoś inny",
  invited: (name) => `Ucz klasę: ${name}`,
  invitedNote: "Zobaczysz uczniów, ich karty i wyniki. Możesz też zadawać im prace.",
  teachesAlready: "Już uczysz tę klasę. Wyślij ten link drugiemu nauczycielowi.",
  ownName: "Twoje imię, widoczne dla innych nauczycieli",
  accept: "Dołącz jako nauczyciel",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Cześć, ${name}!`,
  joinLesson: "Dołącz do lekcji",
  shutOut: "Twoja karta już tu nie działa. Użyj nowej albo zapytaj nauczyciela.",
  nothingDue: "Nic nie jest zadane.",
  due: (date) => `Termin: ${date}`,
  dueToday: "Na dziś",
  wasDue: (date) => `Termin minął: ${date}`,
  done: "Gotowe",
  closed: "Zamknięte",
  lessonOn: (date) => `Lekcja: ${date}`,
  allWork: (name) => `Wszystkie moje zadania: ${name}`,
  notYou: (name) => `${name} to nie ty? Dotknij swojego imienia albo użyj karty.`,
  nextScans: (name) => `${name} to nie ty? Zeskanuj swoją kartę albo wpisz niżej jej kod.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Karty",
  note: "Na stronie mieści się osiem. Kto ma kartę, może pracować jako to dziecko, więc zgubioną wymień w zakładce „Uczniowie”. Na wspólnym tablecie każdemu dziecku, które już go używało, wystarczy jedno dotknięcie.",
  which: "Pokaż",
  all: "Wszystkie karty",
  unused: "Jeszcze nieużyte",
  howTo: (address) => `Zeskanuj albo wejdź na ${address} i wpisz:`,
};

export const register: Translated<typeof en.register> = {
  add: "Dodaj uczniów",
  addNow: "Dodaj do klasy",
  all: "Zaznacz wszystkich",
  none: "Odznacz wszystkich",
  tick: "Zaznacz uczniów, aby ich przenieść, usunąć albo dać im nowe karty.",
  edit: (name) => `Edytuj: ${name}`,
  cardUnused: "karta jeszcze nieużyta",
  isHelped: "ma dostosowania",
  hasMoved: "przeniesiono",
  help: (name) => `${name}: we wszystkich zadaniach`,
  moreTime: "Więcej czasu",
  moreTimeNote: (days) =>
    `O ${counted(days, "dzień", "dni")} więcej, zanim praca będzie spóźniona, i o połowę więcej czasu przy odliczaniu.`,
  replace: "Wymień kartę",
  replaceNote: (names) =>
    `${names}: stara karta przestanie działać, a każde urządzenie, na którym jej użyto, straci dostęp. Prace zostaną.`,
  replaceNow: "Tak, wymień",
  replaced: (names) => `Nowa karta: ${names}. Wydrukuj ją w zakładce „Karty”.`,
  move: "Przenieś do innej klasy",
  moveNote: (names) =>
    `${names}: karta pozostanie ważna, a dotychczasowe wyniki zostaną w tym dzienniku. Do której klasy?`,
  noOtherClass: "Nie masz innej otwartej klasy. Najpierw ją utwórz.",
  moved: (names) => `Przeniesiono: ${names}`,
  removeNote: (names) =>
    `Do usunięcia z klasy, ze wszystkimi odpowiedziami i wynikami: ${names}. Nie da się tego cofnąć.`,
  removed: (names) => `Usunięto: ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Nauczyciele",
  you: "ty",
  owner: "prowadzi klasę",
  addTeacher: "Dodaj nauczyciela",
  addNote:
    "Drugi nauczyciel może to samo co ty, poza dodawaniem nauczycieli i usunięciem klasy. Potem możesz mu ją przekazać.",
  inviteLink: "Link dla nauczyciela",
  inviteNote: (days) =>
    `Wyślij go tylko tej osobie. Działa raz, w ciągu ${counted(days, "dnia", "dni")}.`,
  newInvite: "Wymień link",
  handOver: "Przekaż",
  handOverNote: (name) =>
    `${name} przejmie klasę. Ty uczysz w niej dalej, dopóki jej nie opuścisz.`,
  handOverNow: "Tak, przekaż",
  removeNote: (name) =>
    `${name} straci dostęp do klasy. Jeśli ma kopię kart, wymień je w zakładce „Uczniowie”.`,
  yearsEnd: "Na koniec roku szkolnego",
  close: "Zamknij klasę",
  closeNote: (days) =>
    `Nie będzie można zadawać ani oddawać prac, a dziennik zostanie. Klasę możesz otworzyć ponownie. Klasa jest usuwana ${counted(days, "dzień", "dni")} po ostatnim użyciu.`,
  delete: "Usuń klasę",
  deleteNote:
    "Klasa zostanie usunięta ze wszystkimi imionami, zadaniami i wynikami. Nie da się tego cofnąć.",
  leave: "Opuść klasę",
  leaveNote: "Stracisz dostęp do tej klasy. Wszystkie twoje zadania w niej zostaną.",
  leaveNow: "Tak, opuść",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Dziennik",
  empty: "Wyniki pojawią się tu, gdy zadasz coś do domu albo przeprowadzisz lekcję.",
  key: "Wynik to liczba dobrych odpowiedzi za pierwszym razem. Średnia obejmuje ukończone prace. Trend pokazuje, o ile ostatnie wyniki są lepsze lub gorsze od poprzednich.",
  recordKey:
    "Wynik to odsetek słów podanych dobrze za pierwszym razem, a linia pokazuje wyniki po kolei. Trend mówi, o ile ostatnie są lepsze lub gorsze od poprzednich.",
  current: "Bieżące zadania",
  lesson: (name) => `Lekcja: ${name}`,
  average: "Średnia",
  trend: "Trend",
  late: "Po terminie",
  missing: "Braki",
  work: "Praca",
  mark: "Wynik",
  classAverage: "Średnia klasy",
  states: {
    due: "niezaczęte",
    begun: "w trakcie",
    unfinished: "niepełne",
    missing: "brak",
    partial: "częściowo",
    absent: "nb.",
  },
  behind: "Kto zostaje w tyle",
  nobodyBehind: "Na razie nikt.",
  worries: {
    missing: "ostatnio częste braki zadań",
    below: "ostatnie wyniki wyraźnie poniżej średniej klasy",
    falling: "wyniki spadają na tle klasy",
  },
  hardWords: "Słowa, z którymi klasa wciąż ma kłopot",
  hardTimes: (count) => `w ${counted(count, "zadaniu", "zadaniach")}`,
  setAgain: "Zadaj je ponownie",
  isSetAgain: "zadane ponownie",
  areSetAgain: "Wszystkie są zadane ponownie.",
  againTitle: "Słowa do powtórki",
  toPractise: "Słowa do przećwiczenia",
};
