import type * as en from "../en/night.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "literę", "liter", "litery");
const points = (count: number): string => counted(count, "punkt", "punktów", "punkty");

export const night: Translated<typeof en.night> = {
  title: "Wieczór gier",
  note: "Krótkie rundy Doedle i Koła, jedna tabela i jedna korona. Po starcie wszystko toczy się samo.",
  screenAdvice: "Masz telewizor? Otwórz na nim duży ekran. Bez niego wszystko widać na telefonach.",
  length: "Czas gry",
  minutes: (count) => `${count} min`,
  about: (count) => `Około ${count} minut`,
  sharing: "Gdy runda wymaga osobnych urządzeń, na tym gracie razem i dostajecie te same punkty.",
  names: {
    doedle: "Doedle",
    turns: "Po kolei",
    "toss-ups": "Błyskawiczne hasła",
    all: "Naraz",
    guests: "Hasła gości",
    final: "Finał",
    "shared-final": "Finał",
    "play-off": "Dogrywka",
    "shared-play-off": "Dogrywka",
  },
  rules: {
    doedle:
      "Odgadnij słowo w jak najmniejszej liczbie prób, a potem wszyscy zobaczą twoje strzały.",
    turns: "Kręćcie po kolei o jedną literę, a gdy widać połowę, zgłoś się i podaj hasło.",
    "toss-ups":
      "Litery pojawiają się po kolei: masz jedną próbę, a im szybciej, tym więcej punktów.",
    all: "Wszyscy grają o to samo hasło na swoich telefonach i mają po pięć żyć.",
    guests: "Wymyśl tajne hasło i zdobądź punkty, jeśli odgadną je niektórzy, ale nie wszyscy.",
    final: "Dwa ostatnie słowa Doedle, a twoje miejsce liczy się podwójnie.",
    "shared-final": "Cztery ostatnie błyskawiczne hasła, a twoje miejsce liczy się podwójnie.",
    "play-off": "Remis na szczycie: kto z nich pierwszy odgadnie słowo, zdobywa koronę.",
    "shared-play-off": "Remis na szczycie: kto z nich pierwszy odgadnie hasło, zdobywa koronę.",
  },
  round: (number) => `Runda ${number}`,
  timeLeft: (minutes) => `jeszcze ok. ${minutes} min`,
  after: (number) => `Po rundzie ${number}`,
  table: "Tabela wieczoru",
  gained: (count) => `${points(count)} w tej rundzie`,
  climbed: (count) => `${counted(count, "miejsce", "miejsc", "miejsca")} w górę`,
  fell: (count) => `${counted(count, "miejsce", "miejsc", "miejsca")} w dół`,
  climbs: (name, count) => `${name} awansuje o ${counted(count, "miejsce", "miejsc", "miejsca")}!`,
  leads: (name) => `${name} prowadzi`,
  nextUp: (name) => `Za chwilę: ${name}`,
  nextRound: "Grasz od następnej rundy, na równi z ostatnim miejscem.",
  alongside: "Osoby przy tym urządzeniu grają tę rundę razem.",
  drumRoll: "A koronę zdobywa…",
  champion: (name) => `${name} zdobywa koronę!`,
  champions: (names) => `${names} dzielą się koroną!`,
  youAreChampion: "Korona jest twoja!",
  noChampion: "Dziś bez korony",
  awards: "Nagrody",
  again: "Jeszcze raz",
  waitForAgain: "Zostań tu: gospodarz może zacząć kolejny wieczór.",
  skip: "Pomiń rundę",
  skipNote: "Skończy się dla wszystkich i nie da punktów do tabeli.",
  skipNow: "Tak, pomiń",
  end: "Zakończ wieczór",
  toFinal: "Przejdź do finału",
  endNote: "Tabela zostaje, jak jest, a kto prowadzi, zdobywa koronę.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => ["Szósty zmysł", `Słowo odgadnięte w ${counted(count, "próbie", "próbach")}`],
  quick: (count) => [
    "W mgnieniu oka",
    `Słowo odgadnięte w ${counted(count, "sekundę", "sekund", "sekundy")}`,
  ],
  manyRows: (count) => ["Do upadłego", `Słowo odgadnięte w ${count}. próbie`],
  oneOff: (count) => ["O mały włos", `${counted(count, "raz", "razy")} o jedną literę od celu`],
  blanks: (count) => [
    "Kulą w płot",
    `${counted(count, "próba", "prób", "próby")} bez trafionej litery`,
  ],
  words: (count) => [
    "Chodzący słownik",
    counted(count, "odgadnięte słowo", "odgadniętych słów", "odgadnięte słowa"),
  ],
  bigLetter: (count) => ["Żyła złota", `${points(count)} za jedną literę`],
  tiles: (count) => ["Od A do Z", counted(count, "odkryte pole", "odkrytych pól", "odkryte pola")],
  bankrupt: (count) => ["Z torbami", `Bankrut zabrał ${points(count)}`],
  hidden: (count) => [
    "Sokole oko",
    `Błyskawiczne hasło odgadnięte przy ${counted(count, "ukrytej literze", "ukrytych literach")}`,
  ],
  buzz: (count) => [
    "Szybki palec",
    `${counted(count, "hasło odgadnięte", "haseł odgadniętych", "hasła odgadnięte")} po zgłoszeniu`,
  ],
  author: (count) => ["Twardy orzech", `${points(count)} za hasło, które podzieliło pokój`],
  phrases: (count) => [
    "Tęga głowa",
    counted(count, "odgadnięte hasło", "odgadniętych haseł", "odgadnięte hasła"),
  ],
  moves: (count) => ["Duch sportu", `${counted(count, "ruch", "ruchów", "ruchy")} na koncie`],
};

export const party: Translated<typeof en.party> = {
  reveal: "Karty na stół",
  revealNote: "Po każdym słowie widać próby wszystkich. Nieodgadnięte słowa są pokazywane.",
  lastCall: "Ostatni dzwonek",
  lastCallNote: "Gdy ktoś odgadnie, reszta ma 45 sekund, a kilka ostatnich osób 25.",
  hurry: "Ostatni dzwonek!",
  final: "Finał",
  finalNote: "Ostatnie słowo liczy się podwójnie.",
  double: "Podwójne punkty",
  buzz: "Zgłaszanie się",
  buzzNote: "Gdy widać połowę liter, każdy może przerwać grę i zgadywać, raz na hasło.",
  earlyPays: "Premia za szybkie odgadnięcie",
  earlyPaysNote: "1000 punktów za każde wciąż zakryte pole.",
  oneLetter: "Jedna litera na kolejkę",
  oneLetterNote: "Kolejka przechodzi po każdej literze, żeby wszyscy mogli zakręcić.",

  callOuts: { lucky: "Łut szczęścia", bold: "Co za odwaga", near: "O włos" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} trafia, nie znając ani jednej litery`
        : `${name} zna ${letters(count)} i od razu trafia słowo`,
    bold: (name, count, guess) =>
      `${name} poświęca ${counted(count, "zielone pole", "zielonych pól", "zielone pola")} dla słowa ${guess}`,
    near: (name, count, guess) => `${name} ma ${letters(count)} na miejscu w słowie ${guess}`,
  },
  othersPlay: "Inni jeszcze główkują.",

  buzzButton: "Wiem!",
  buzzAs: (name) => `Wie: ${name}`,
  buzzOpen: "Można się zgłaszać!",
  buzzed: (name) => `${name} się zgłasza!`,
  youBuzzed: "Masz głos. Wpisz hasło!",
  tossUpWatching: "Litery pojawiają się po kolei. Im szybciej odgadniesz, tym więcej punktów.",
  tryAgain: "Nie całkiem. Masz jeszcze jedną próbę!",

  tooFewGuests: "Przy mniej niż trzech osobach nikt nie punktuje za własne hasło.",
  guestsPhrase: "Hasło gościa",
  write: "Wymyśl tajne hasło",
  writeNote: "Punktujesz, jeśli odgadną je niektórzy, ale nie wszyscy.",
  onPhones: "Wszyscy wpisują tajne hasła na telefonach.",
  phrase: "Twoje hasło",
  clue: "Podpowiedź",
  send: "Wyślij",
  sent: "Wysłane. Możesz je jeszcze zmienić.",
  sentCount: (count, of) => `Wysłane hasła: ${count} z ${of}`,
  yours: "To twoje hasło. Kamienna twarz!",
  writtenBy: (name) => `Pomysł: ${name}.`,
  authorScores: (name, count) => `Za to hasło ${name} dostaje ${points(count)}!`,
  veto: "Zawetuj hasło",
  vetoNote: "Hasło przepada bez odkrywania, a z nim zdobyte na nim punkty.",
  vetoNow: "Tak, weto",
  vetoed: "Weto gospodarza: to hasło odpada.",
  refusals: {
    "someone-solves": "Teraz zgaduje ktoś inny",
    "too-early-to-buzz": "Najpierw musi być widać połowę liter",
    "own-turn": "Twoja kolej: zakręć lub zgaduj",
    "buzzed-once": "Twoje zgłoszenie przy tym haśle już było",
    "phrase-too-short": "Hasło musi mieć co najmniej 3 litery.",
    "phrase-too-long": "Hasło może mieć do 60 znaków, a jedno słowo do 24.",
    "phrase-no-key": "Jednej z liter nie ma na klawiaturze tej gry.",
    "clue-needed": "Dodaj też podpowiedź.",
    "clue-gives-away": "Ta podpowiedź zdradza hasło. Spróbuj innej.",
    "clue-too-long": "Podpowiedź może mieć do 80 znaków.",
    rude: "Jedno ze słów jest tu zablokowane. Spróbuj innego.",
  },

  reactions: "Reakcje",
  reactionsNote: "Kto czeka, może wysłać śmiech lub brawa na duży ekran.",
  reactionNames: { laugh: "Śmiech", clap: "Brawa", wow: "Wow", groan: "Ech", love: "Uwielbiam" },
};
