import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Geen klas om te tonen",
  newClass: "Nieuwe klas",
  intro:
    "Voer de namen één keer in. Elk kind krijgt een kaart, en alles wat je de klas opgeeft, komt in één cijferlijst.",
  name: "Naam van de klas",
  create: "Klas maken",
  onlyNames: "Alleen de namen worden bewaard, en niemand buiten de klas ziet ze.",
  haveCard: "Ben je een leerling?",
  pupilCount: (count) => counted(count, "leerling", "leerlingen"),
  workCount: (count) => counted(count, "opdracht", "opdrachten"),
  closed: "gesloten",
  lessonIsOpen: "er is een les bezig",
  setFor: (count) =>
    `Het huiswerk is opgegeven aan ${counted(count, "klas", "klassen")}. Het staat op de startpagina van elke leerling en in elke cijferlijst.`,
  closedNote: "Deze klas is gesloten. De cijferlijst blijft, maar er komt geen werk meer bij.",
  parts: { markbook: "Cijferlijst", pupils: "Leerlingen", cards: "Inlogkaarten", manage: "Beheer" },
  firstStep:
    "Druk nu de inlogkaarten af en deel ze uit. Met de kaart kan een kind op elk apparaat naar binnen.",
  setHomework: "Huiswerk opgeven",
  openLesson: "Les starten",
  backToLesson: "Terug naar de les",
  whichWords: "Welke woorden?",
  noPacks: "Je hebt nog geen woordpakket. Maak er een van je lijst, of neem standaardwoorden.",
  newPack: "Woordpakket maken",
};

export const list: Translated<typeof en.list> = {
  pupils: "Leerlingen",
  example: "Eén naam per regel, of met komma’s ertussen",
  file: "Of haal ze uit een bestand, zoals de export van je school",
  emptyFile: "Er staan geen namen in dat bestand.",
  copyInstead:
    "Een pdf, afbeelding, webpagina of dit soort document kan niet worden gelezen. Kopieer en plak de namen, of exporteer de lijst als CSV of .xlsx.",
  parting: "Een nieuwe naam begint",
  partings: { lines: "op elke regel", signs: "na elke komma of cel", spaces: "na elke spatie" },
  read: (count) => `${counted(count, "naam", "namen")} gelezen.`,
  fromColumns: (columns) => `Overgenomen uit ${columns}; verder wordt niets bewaard.`,
  twice: (names) =>
    `Meer dan eens in de lijst: ${names}. Elk krijgt een kaart. Zijn het verschillende kinderen, zet er dan een letter bij om ze uit elkaar te houden.`,
  tooLong: (names) => `Te lang voor één naam: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Die code werkt niet",
  hello: (name) => `Hallo, ${name}!`,
  namesake: (name) => `${name} gebruikt dit apparaat al. Ben jij dat?`,
  teachersDevice:
    "Een leraar gebruikt dit apparaat, en wie erop werkt, kan bij de klassen en overzichten van die leraar. Geef het kind een ander apparaat, of meld je eerst af onder ‘Ik’.",
  same: "Ja, dat ben ik",
  other: "Nee, dat is iemand anders",
  invited: (name) => `Lesgeven aan ${name}`,
  invitedNote: "Je ziet dan de leerlingen, hun kaarten en hun scores, en kunt ze werk opgeven.",
  teachesAlready: "Je geeft deze klas al les. Stuur deze link naar je collega.",
  ownName: "Je naam, zoals collega’s die zien",
  accept: "Meedoen als leraar",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Hallo, ${name}!`,
  joinLesson: "Doe mee met de les",
  shutOut: "Je kaart werkt hier niet meer. Pak je nieuwe kaart, of vraag het je juf of meester.",
  nothingDue: "Je hebt geen huiswerk.",
  due: (date) => `Voor ${date}`,
  dueToday: "Voor vandaag",
  wasDue: (date) => `Was voor ${date}`,
  done: "Klaar",
  closed: "Gesloten",
  lessonOn: (date) => `Les op ${date}`,
  allWork: (name) => `Al mijn werk in ${name}`,
  notYou: (name) => `Ben je niet ${name}? Tik op je naam, of pak je kaart.`,
  nextScans: (name) => `Ben je niet ${name}? Scan je eigen kaart, of typ de code hieronder.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Kaarten",
  note: "Er passen er acht op een pagina. Wie een kaart heeft, kan als dat kind werken, dus vervang een verloren kaart onder ‘Leerlingen’. Op een gedeelde tablet is één tik genoeg voor elk kind dat er al op werkte.",
  which: "Tonen",
  all: "Alle kaarten",
  unused: "Nog niet gebruikt",
  howTo: (address) => `Scan dit, of ga naar ${address} en typ:`,
};

export const register: Translated<typeof en.register> = {
  add: "Leerlingen toevoegen",
  addNow: "Aan de klas toevoegen",
  all: "Alles aanvinken",
  none: "Alles uitvinken",
  tick: "Vink leerlingen aan om ze te verplaatsen, te verwijderen of een nieuwe kaart te geven.",
  edit: (name) => `${name} bewerken`,
  cardUnused: "kaart nog niet gebruikt",
  isHelped: "krijgt hulp",
  hasMoved: "verplaatst",
  help: (name) => `Voor ${name}, bij al het huiswerk`,
  moreTime: "Extra tijd",
  moreTimeNote: (days) =>
    `${counted(days, "dag", "dagen")} extra voordat werk te laat is, en anderhalf keer zoveel tijd als de klok loopt.`,
  replace: "Kaart vervangen",
  replaceNote: (names) =>
    `Voor ${names}: de oude kaart werkt niet meer, en elk apparaat waarop die is gebruikt, verliest de toegang. Het werk blijft bewaard.`,
  replaceNow: "Ja, vervangen",
  replaced: (names) => `Nieuw voor ${names}. Afdrukken kan onder ‘Inlogkaarten’.`,
  move: "Naar een andere klas",
  moveNote: (names) =>
    `Voor ${names}: de kaart gaat mee, en de scores tot nu toe blijven in deze cijferlijst. Naar welke klas?`,
  noOtherClass: "Je hebt geen andere klas die open is. Maak er eerst een.",
  moved: (names) => `Verplaatst: ${names}`,
  removeNote: (names) =>
    `Je verwijdert ${names} uit de klas, met alle antwoorden en scores. Dat kun je niet ongedaan maken.`,
  removed: (names) => `Verwijderd: ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Leraren",
  you: "jij",
  owner: "beheert de klas",
  addTeacher: "Leraar toevoegen",
  addNote:
    "Een tweede leraar kan alles wat jij kunt, behalve leraren toevoegen of de klas verwijderen. Daarna kun je de klas ook overdragen.",
  inviteLink: "Link voor de leraar",
  inviteNote: (days) =>
    `Stuur hem alleen naar je collega. Hij werkt één keer, binnen ${counted(days, "dag", "dagen")}.`,
  newInvite: "Link vervangen",
  handOver: "Overdragen",
  handOverNote: (name) => `${name} beheert dan de klas. Jij blijft leraar tot je vertrekt.`,
  handOverNow: "Ja, overdragen",
  removeNote: (name) =>
    `${name} ziet de klas dan niet meer. Heeft deze leraar een kopie van de kaarten, vervang ze dan onder ‘Leerlingen’.`,
  yearsEnd: "Aan het eind van het schooljaar",
  close: "Klas sluiten",
  closeNote: (days) =>
    `Er wordt geen werk meer opgegeven of ingeleverd, en de cijferlijst blijft. Je kunt de klas weer openen. Een klas wordt ${counted(days, "dag", "dagen")} na het laatste gebruik verwijderd.`,
  delete: "Klas verwijderen",
  deleteNote:
    "Je verwijdert de klas met alle namen, huiswerk en scores. Dat kun je niet ongedaan maken.",
  leave: "Klas verlaten",
  leaveNote: "Je ziet deze klas dan niet meer. Alles wat je hebt opgegeven, blijft erin staan.",
  leaveNow: "Ja, verlaten",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Cijferlijst",
  empty: "Scores verschijnen hier zodra je huiswerk hebt opgegeven of een les hebt gegeven.",
  key: "Een score is het aantal dat in één keer goed was. Het gemiddelde gaat over afgemaakt werk. De trend zegt hoeveel de laatste scores beter of slechter zijn dan die ervoor.",
  recordKey:
    "Een score is het deel van de woorden dat in één keer goed was, en de lijn toont de scores op volgorde. De trend zegt hoeveel de laatste beter of slechter zijn dan die ervoor.",
  current: "Lopend huiswerk",
  lesson: (name) => `Les: ${name}`,
  average: "Gem.",
  trend: "Trend",
  late: "Te laat",
  missing: "Ontbreekt",
  work: "Werk",
  mark: "Score",
  classAverage: "Gem. klas",
  states: {
    due: "niet begonnen",
    begun: "bezig",
    unfinished: "niet af",
    missing: "ontbreekt",
    partial: "deels aanwezig",
    absent: "afwezig",
  },
  behind: "Wie achterop raakt",
  nobodyBehind: "Op dit moment niemand.",
  worries: {
    missing: "huiswerk ontbreekt de laatste tijd vaak",
    below: "recente scores liggen ver onder die van de klas",
    falling: "scores dalen ten opzichte van de klas",
  },
  hardWords: "Woorden die de klas blijft missen",
  hardTimes: (count) => `in ${count} opdrachten`,
  setAgain: "Opnieuw opgeven",
  isSetAgain: "opnieuw opgegeven",
  areSetAgain: "Ze zijn allemaal opnieuw opgegeven.",
  againTitle: "Woorden om te herhalen",
  toPractise: "Woorden om te oefenen",
};
