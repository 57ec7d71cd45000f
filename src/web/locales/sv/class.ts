import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Ingen klass att visa",
  newClass: "Ny klass",
  intro:
    "Skriv in namnen en gång. Varje barn får ett kort, och allt du ger klassen samlas i en resultatlista.",
  name: "Klassens namn",
  create: "Skapa klass",
  onlyNames: "Bara namnen sparas, och ingen utanför klassen ser dem.",
  haveCard: "Är du elev?",
  pupilCount: (count) => counted(count, "elev", "elever"),
  workCount: (count) => counted(count, "uppgift", "uppgifter"),
  closed: "stängd",
  lessonIsOpen: "en lektion pågår",
  setFor: (count) =>
    `Läxan har getts till ${counted(count, "klass", "klasser")}. Den finns på varje elevs startsida och i varje resultatlista.`,
  closedNote: "Den här klassen är stängd. Resultatlistan finns kvar, men inget nytt tas emot.",
  parts: { markbook: "Resultatlista", pupils: "Elever", cards: "Elevkort", manage: "Hantera" },
  firstStep:
    "Skriv nu ut elevkorten och dela ut dem. Med sitt kort kommer barnet in på vilken enhet som helst.",
  setHomework: "Ge läxa",
  openLesson: "Starta en lektion",
  backToLesson: "Tillbaka till lektionen",
  whichWords: "Vilka ord?",
  noPacks: "Du har inget ordpaket än. Skapa ett av din lista, eller ta inbyggda ord.",
  newPack: "Skapa ett ordpaket",
};

export const list: Translated<typeof en.list> = {
  pupils: "Elever",
  example: "Ett namn per rad, eller med komma emellan",
  file: "Eller hämta dem från en fil, till exempel skolans export",
  emptyFile: "Det finns inga namn i den filen.",
  copyInstead:
    "En pdf, en bild, en webbsida eller den här sortens dokument går inte att läsa. Kopiera namnen och klistra in dem, eller exportera listan som CSV eller .xlsx.",
  parting: "Ett nytt namn börjar",
  partings: {
    lines: "på varje rad",
    signs: "efter varje komma eller cell",
    spaces: "efter varje mellanslag",
  },
  read: (count) => `${counted(count, "namn inläst", "namn inlästa")}.`,
  fromColumns: (columns) => `Hämtat från ${columns}, och inget annat sparas.`,
  twice: (names) =>
    `Finns med mer än en gång: ${names}. De får varsitt kort. Om det är olika barn, lägg till en initial för att skilja dem åt.`,
  tooLong: (names) => `För långt för ett namn: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Koden fungerar inte",
  hello: (name) => `Hej, ${name}!`,
  namesake: (name) => `${name} använder redan den här enheten. Är det du?`,
  teachersDevice:
    "En lärare använder den här enheten, och den som har den kan byta till lärarens klasser och rapporter. Ge barnet en annan enhet, eller logga först ut under ”Jag”.",
  same: "Ja, det är jag",
  other: "Nej, det är någon annan",
  invited: (name) => `Undervisa ${name}`,
  invitedNote: "Du får se eleverna, deras kort och resultat, och kan ge dem uppgifter.",
  teachesAlready: "Du undervisar redan den här klassen. Skicka länken till din kollega.",
  ownName: "Ditt namn, som kollegorna ser det",
  accept: "Gå med som lärare",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Hej, ${name}!`,
  joinLesson: "Gå med i lektionen",
  shutOut: "Ditt kort fungerar inte här längre. Ta ditt nya kort, eller fråga din lärare.",
  nothingDue: "Du har ingen läxa.",
  due: (date) => `Till ${date}`,
  dueToday: "Till i dag",
  wasDue: (date) => `Var till ${date}`,
  done: "Klar",
  closed: "Stängd",
  lessonOn: (date) => `Lektion ${date}`,
  allWork: (name) => `Alla mina uppgifter i ${name}`,
  notYou: (name) => `Inte ${name}? Tryck på ditt namn, eller använd ditt kort.`,
  nextScans: (name) => `Inte ${name}? Skanna ditt eget kort, eller skriv koden här nere.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Kort",
  note: "Det ryms åtta på en sida. Den som har ett kort kan arbeta som det barnet, så byt ut ett borttappat kort under ”Elever”. På en delad surfplatta räcker ett tryck för varje barn som har använt den förut.",
  which: "Visa",
  all: "Alla kort",
  unused: "Inte använda än",
  howTo: (address) => `Skanna här, eller gå till ${address} och skriv:`,
};

export const register: Translated<typeof en.register> = {
  add: "Lägg till elever",
  addNow: "Lägg till i klassen",
  all: "Markera alla",
  none: "Avmarkera alla",
  tick: "Markera elever för att flytta dem, ta bort dem eller ge dem nya kort.",
  edit: (name) => `Redigera ${name}`,
  cardUnused: "kortet inte använt än",
  isHelped: "har stöd",
  hasMoved: "flyttad",
  help: (name) => `För ${name}, i alla läxor`,
  moreTime: "Förlängd tid",
  moreTimeNote: (days) =>
    `${counted(days, "dag", "dagar")} extra innan läxan räknas som sen, och 50 % mer tid vid nedräkning.`,
  replace: "Byt ut kort",
  replaceNote: (names) =>
    `För ${names}: det gamla kortet slutar fungera, och varje enhet som har använt det förlorar åtkomsten. Arbetet finns kvar.`,
  replaceNow: "Ja, byt ut",
  replaced: (names) => `Nytt kort till ${names}. Skriv ut det under ”Elevkort”.`,
  move: "Flytta till en annan klass",
  moveNote: (names) =>
    `För ${names}: kortet följer med, och resultaten hittills stannar i den här resultatlistan. Till vilken klass?`,
  noOtherClass: "Du har ingen annan öppen klass. Skapa en först.",
  moved: (names) => `Har flyttats: ${names}`,
  removeNote: (names) =>
    `${names} raderas från klassen, med alla svar och resultat. Det går inte att ångra.`,
  removed: (names) => `Har tagits bort: ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Lärare",
  you: "du",
  owner: "äger klassen",
  addTeacher: "Lägg till en lärare",
  addNote:
    "En andra lärare kan göra allt du kan, utom att lägga till lärare och radera klassen. Sedan kan du lämna över klassen till den läraren.",
  inviteLink: "Länk till läraren",
  inviteNote: (days) =>
    `Skicka den bara till din kollega. Den fungerar en gång, inom ${counted(days, "dag", "dagar")}.`,
  newInvite: "Byt ut länken",
  handOver: "Lämna över",
  handOverNote: (name) =>
    `${name} blir klassens ägare. Du är kvar som lärare tills du lämnar klassen.`,
  handOverNow: "Ja, lämna över",
  removeNote: (name) =>
    `${name} kommer inte längre att se klassen. Om läraren har en kopia av korten, byt ut dem under ”Elever”.`,
  yearsEnd: "Vid läsårets slut",
  close: "Stäng klassen",
  closeNote: (days) =>
    `Inga fler uppgifter ges eller lämnas in, och resultatlistan finns kvar. Du kan öppna klassen igen. En klass raderas ${counted(days, "dag", "dagar")} efter att den senast användes.`,
  delete: "Radera klassen",
  deleteNote: "Klassen raderas med alla namn, läxor och resultat. Det går inte att ångra.",
  leave: "Lämna klassen",
  leaveNote: "Du kommer inte längre att se klassen. Alla uppgifter du har gett finns kvar i den.",
  leaveNow: "Ja, lämna",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Resultatlista",
  empty: "Resultaten syns här när du har gett en läxa eller hållit en lektion.",
  key: "Ett resultat är antalet rätt på första försöket. Snittet räknas på färdiga uppgifter. Trenden visar hur mycket bättre eller sämre de senaste resultaten är än de tidigare.",
  recordKey:
    "Ett resultat är andelen ord som var rätt på första försöket, och linjen visar dem i ordning. Trenden visar hur mycket bättre eller sämre de senaste är än de tidigare.",
  current: "Aktuella läxor",
  lesson: (name) => `Lektion: ${name}`,
  average: "Snitt",
  trend: "Trend",
  late: "Sena",
  missing: "Saknas",
  work: "Uppgift",
  mark: "Resultat",
  classAverage: "Klassens snitt",
  states: {
    due: "inte börjat",
    begun: "pågår",
    unfinished: "inte klar",
    missing: "saknas",
    partial: "delvis med",
    absent: "frånvaro",
  },
  behind: "Halkar efter",
  nobodyBehind: "Ingen just nu.",
  worries: {
    missing: "läxor har ofta saknats på sistone",
    below: "de senaste resultaten ligger långt under klassens",
    falling: "resultaten sjunker jämfört med klassens",
  },
  hardWords: "Ord som klassen ofta missar",
  hardTimes: (count) => `i ${count} uppgifter`,
  setAgain: "Ge dem i läxa igen",
  isSetAgain: "i läxa igen",
  areSetAgain: "Alla de här har getts i läxa igen.",
  againTitle: "Ord att repetera",
  toPractise: "Ord att öva på",
};
