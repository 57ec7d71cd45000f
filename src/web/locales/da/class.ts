import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Ingen klasse at vise",
  newClass: "Ny klasse",
  intro:
    "Skriv navnene én gang. Hvert barn får et kort, og alt, hvad du giver klassen for, samles i én resultatliste.",
  name: "Klassens navn",
  create: "Opret klasse",
  onlyNames: "Kun navnene gemmes, og ingen uden for klassen ser dem.",
  haveCard: "Er du elev?",
  pupilCount: (count) => counted(count, "elev", "elever"),
  workCount: (count) => counted(count, "opgave", "opgaver"),
  closed: "lukket",
  lessonIsOpen: "en time er i gang",
  setFor: (count) =>
    `Lektien er givet for til ${counted(count, "klasse", "klasser")}. Den står på hver elevs forside og i hver resultatliste.`,
  closedNote:
    "Denne klasse er lukket. Resultatlisten bevares, men der kommer ikke mere arbejde til.",
  parts: { markbook: "Resultatliste", pupils: "Elever", cards: "Elevkort", manage: "Administrér" },
  firstStep:
    "Udskriv nu elevkortene, og del dem ud. Med sit kort kan barnet komme ind på enhver enhed.",
  setHomework: "Giv lektier for",
  openLesson: "Start en time",
  backToLesson: "Tilbage til timen",
  whichWords: "Hvilke ord?",
  noPacks: "Du har ingen ordpakke endnu. Lav en ud fra din liste, eller brug indbyggede ord.",
  newPack: "Lav en ordpakke",
};

export const list: Translated<typeof en.list> = {
  pupils: "Elever",
  example: "Ét navn pr. linje eller med komma imellem",
  file: "Eller hent dem fra en fil, fx skolens eksport",
  emptyFile: "Der er ingen navne i den fil.",
  copyInstead:
    "En PDF, et billede, en webside eller denne slags dokument kan ikke læses. Kopiér navnene, og sæt dem ind, eller eksportér listen som CSV eller .xlsx.",
  parting: "Et nyt navn begynder",
  partings: {
    lines: "på hver linje",
    signs: "efter hvert komma eller hver celle",
    spaces: "efter hvert mellemrum",
  },
  read: (count) => `${counted(count, "navn", "navne")} indlæst.`,
  fromColumns: (columns) => `Hentet fra ${columns}, og intet andet gemmes.`,
  twice: (names) =>
    `Står her mere end én gang: ${names}. De får hver et kort. Er det forskellige børn, så tilføj et forbogstav for at skelne dem.`,
  tooLong: (names) => `For langt til ét navn: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Koden virker ikke",
  hello: (name) => `Hej, ${name}!`,
  namesake: (name) => `${name} bruger allerede denne enhed. Er det dig?`,
  teachersDevice:
    "En lærer bruger denne enhed, og alle ved den kan skifte til lærerens klasser og rapporter. Giv barnet en anden enhed, eller log først ud under “Mig”.",
  same: "Ja, det er mig",
  other: "Nej, det er en anden",
  invited: (name) => `Undervis ${name}`,
  invitedNote: "Du kan se eleverne, deres kort og resultater og give dem lektier for.",
  teachesAlready: "Du underviser allerede denne klasse. Send linket til din kollega.",
  ownName: "Dit navn, som dine kolleger ser det",
  accept: "Deltag som lærer",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Hej, ${name}!`,
  joinLesson: "Vær med i timen",
  shutOut: "Dit kort virker ikke her mere. Brug dit nye kort, eller spørg din lærer.",
  nothingDue: "Du har ingen lektier for.",
  due: (date) => `Til ${date}`,
  dueToday: "Til i dag",
  wasDue: (date) => `Var til ${date}`,
  done: "Færdig",
  closed: "Lukket",
  lessonOn: (date) => `Time ${date}`,
  allWork: (name) => `Alle mine opgaver i ${name}`,
  notYou: (name) => `Ikke ${name}? Tryk på dit navn, eller brug dit kort.`,
  nextScans: (name) => `Ikke ${name}? Scan dit eget kort, eller skriv koden nedenfor.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Kort",
  note: "Der udskrives otte pr. side. Den, der har et kort, kan arbejde som det barn, så udskift et mistet kort under “Elever”. På en fælles tablet er ét tryk nok for hvert barn, der har brugt den før.",
  which: "Vis",
  all: "Alle kort",
  unused: "Ikke brugt endnu",
  howTo: (address) => `Scan her, eller gå til ${address} og skriv:`,
};

export const register: Translated<typeof en.register> = {
  add: "Tilføj elever",
  addNow: "Føj til klassen",
  all: "Vælg alle",
  none: "Fravælg alle",
  tick: "Vælg elever for at flytte eller fjerne dem eller give dem nye kort.",
  edit: (name) => `Redigér ${name}`,
  cardUnused: "kort ikke brugt endnu",
  isHelped: "får støtte",
  hasMoved: "flyttet",
  help: (name) => `For ${name}, i alle lektier`,
  moreTime: "Ekstra tid",
  moreTimeNote: (days) =>
    `${counted(days, "dag", "dage")} mere, før arbejdet er for sent, og halvanden gang så lang tid ved nedtælling.`,
  replace: "Udskift kort",
  replaceNote: (names) =>
    `For ${names}: det gamle kort holder op med at virke, og hver enhed, der har brugt det, mister adgangen. Arbejdet bevares.`,
  replaceNow: "Ja, udskift",
  replaced: (names) => `Nyt kort til ${names}. Udskriv det under “Elevkort”.`,
  move: "Flyt til en anden klasse",
  moveNote: (names) =>
    `For ${names}: kortet følger med, og de hidtidige resultater bliver i denne resultatliste. Til hvilken klasse?`,
  noOtherClass: "Du har ingen anden åben klasse. Opret en først.",
  moved: (names) => `Flyttet: ${names}`,
  removeNote: (names) =>
    `Det sletter ${names} fra klassen med alle svar og resultater. Det kan ikke fortrydes.`,
  removed: (names) => `Fjernet: ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Lærere",
  you: "dig",
  owner: "ejer klassen",
  addTeacher: "Tilføj en lærer",
  addNote:
    "En ekstra lærer kan det samme som dig, bortset fra at tilføje lærere og slette klassen. Bagefter kan du overdrage klassen til vedkommende.",
  inviteLink: "Link til læreren",
  inviteNote: (days) =>
    `Send det kun til din kollega. Det virker én gang inden for ${counted(days, "dag", "dage")}.`,
  newInvite: "Udskift linket",
  handOver: "Overdrag",
  handOverNote: (name) =>
    `${name} kommer til at eje klassen. Du fortsætter som lærer, til du forlader den.`,
  handOverNow: "Ja, overdrag",
  removeNote: (name) =>
    `${name} kan ikke længere se klassen. Har vedkommende en kopi af kortene, så udskift dem under “Elever”.`,
  yearsEnd: "Når skoleåret slutter",
  close: "Luk klassen",
  closeNote: (days) =>
    `Der kan ikke gives mere for eller afleveres mere, og resultatlisten bevares. Du kan åbne klassen igen. En klasse slettes ${days} dage efter, at den sidst blev brugt.`,
  delete: "Slet klassen",
  deleteNote: "Det sletter klassen med alle navne, lektier og resultater. Det kan ikke fortrydes.",
  leave: "Forlad klassen",
  leaveNote: "Du kan ikke længere se denne klasse. Alt, hvad du har givet for, bliver i den.",
  leaveNow: "Ja, forlad",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Resultatliste",
  empty: "Resultaterne vises her, når du har givet lektier for eller holdt en time.",
  key: "Et resultat er antallet af rigtige i første forsøg. Snittet er af færdigt arbejde. Tendensen viser, hvor meget de seneste resultater er bedre eller dårligere end de foregående.",
  recordKey:
    "Et resultat er andelen af ord, der var rigtige i første forsøg, og kurven viser dem i rækkefølge. Tendensen viser, hvor meget de seneste er bedre eller dårligere end de foregående.",
  current: "Aktuelle lektier",
  lesson: (name) => `Time: ${name}`,
  average: "Snit",
  trend: "Tendens",
  late: "For sent",
  missing: "Mangler",
  work: "Opgave",
  mark: "Resultat",
  classAverage: "Klassens snit",
  states: {
    due: "ikke begyndt",
    begun: "i gang",
    unfinished: "ikke færdig",
    missing: "mangler",
    partial: "delvist med",
    absent: "fravær",
  },
  behind: "Sakker bagud",
  nobodyBehind: "Ingen lige nu.",
  worries: {
    missing: "har ofte manglet lektier på det seneste",
    below: "de seneste resultater ligger langt under klassens",
    falling: "resultaterne falder i forhold til klassens",
  },
  hardWords: "Ord, som klassen bliver ved med at misse",
  hardTimes: (count) => `i ${count} opgaver`,
  setAgain: "Giv dem for igen",
  isSetAgain: "givet for igen",
  areSetAgain: "De er alle givet for igen.",
  againTitle: "Ord, vi prøver igen",
  toPractise: "Ord at træne",
};
