import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Keine Klasse",
  newClass: "Neue Klasse",
  intro:
    "Gib die Namen einmal ein. Jedes Kind bekommt eine Karte, und alles, was du der Klasse aufgibst, kommt in ein Notenbuch.",
  name: "Name der Klasse",
  create: "Klasse anlegen",
  onlyNames: "Nur die Namen werden gespeichert, und niemand außerhalb der Klasse sieht sie.",
  haveCard: "Bist du Schülerin oder Schüler?",
  pupilCount: (count) => counted(count, "Kind", "Kinder"),
  workCount: (count) => counted(count, "Aufgabe", "Aufgaben"),
  closed: "geschlossen",
  lessonIsOpen: "eine Stunde läuft",
  setFor: (count) =>
    `Die Hausaufgabe ist für ${counted(count, "Klasse", "Klassen")} aufgegeben. Sie steht auf der Startseite jedes Kindes und im jeweiligen Notenbuch.`,
  closedNote: "Diese Klasse ist geschlossen. Ihr Notenbuch bleibt, aber es kommt nichts mehr dazu.",
  parts: { markbook: "Notenbuch", pupils: "Kinder", cards: "Karten", manage: "Verwalten" },
  firstStep:
    "Drucke als Nächstes die Karten und teile sie aus. Mit seiner Karte kommt ein Kind auf jedem Gerät hinein.",
  setHomework: "Hausaufgabe geben",
  openLesson: "Stunde starten",
  backToLesson: "Zurück zur Stunde",
  whichWords: "Welche Wörter?",
  noPacks:
    "Du hast noch kein Wortpaket. Erstelle eins aus deiner Liste oder nimm eingebaute Wörter.",
  newPack: "Wortpaket erstellen",
};

export const list: Translated<typeof en.list> = {
  pupils: "Kinder",
  example: "Ein Name pro Zeile, oder durch Kommas getrennt",
  file: "Oder nimm sie aus einer Datei, etwa dem Export deiner Schule",
  emptyFile: "In dieser Datei stehen keine Namen.",
  copyInstead:
    "PDFs, Bilder, Webseiten und Dokumente dieser Art lassen sich nicht lesen. Kopiere die Namen und füge sie ein, oder exportiere die Liste als CSV oder .xlsx.",
  parting: "Ein neuer Name beginnt",
  partings: {
    lines: "in jeder Zeile",
    signs: "nach jedem Komma oder jeder Zelle",
    spaces: "nach jedem Leerzeichen",
  },
  read: (count) => `${counted(count, "Name", "Namen")} gelesen.`,
  fromColumns: (columns) => `Übernommen aus ${columns}; sonst wird nichts gespeichert.`,
  twice: (names) =>
    `Mehrfach vorhanden: ${names}. Jeder Eintrag bekommt eine Karte. Sind es verschiedene Kinder, ergänze zur Unterscheidung einen Anfangsbuchstaben.`,
  tooLong: (names) => `Zu lang für einen Namen: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Dieser Code geht nicht",
  hello: (name) => `Hallo, ${name}!`,
  namesake: (name) => `${name} benutzt dieses Gerät schon. Bist du das?`,
  teachersDevice:
    "Eine Lehrkraft benutzt dieses Gerät, und wer es hat, kann zu ihren Klassen und Berichten wechseln. Gib dem Kind ein anderes Gerät oder melde dich zuerst unter „Ich“ ab.",
  same: "Ja, das bin ich",
  other: "Nein, das bin ich nicht",
  invited: (name) => `${name} unterrichten`,
  invitedNote:
    "Du siehst dann die Kinder, ihre Karten und Ergebnisse und kannst ihnen Aufgaben geben.",
  teachesAlready:
    "Du unterrichtest diese Klasse schon. Schick diesen Link an die andere Lehrkraft.",
  ownName: "Dein Name, wie ihn das Kollegium sieht",
  accept: "Als Lehrkraft beitreten",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Hallo, ${name}!`,
  joinLesson: "Mach bei der Stunde mit",
  shutOut: "Deine Karte geht hier nicht mehr. Nimm deine neue oder frag deine Lehrkraft.",
  nothingDue: "Du hast nichts auf.",
  due: (date) => `Bis ${date}`,
  dueToday: "Bis heute",
  wasDue: (date) => `War bis ${date} auf`,
  done: "Fertig",
  closed: "Geschlossen",
  lessonOn: (date) => `Stunde am ${date}`,
  allWork: (name) => `Alle meine Aufgaben in ${name}`,
  notYou: (name) => `Nicht ${name}? Tippe auf deinen Namen oder nimm deine Karte.`,
  nextScans: (name) => `Nicht ${name}? Scanne deine Karte oder gib unten deinen Code ein.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Karten",
  note: "Auf eine Seite passen acht. Wer eine Karte hat, kann als dieses Kind arbeiten. Ersetze eine verlorene also unter „Kinder“. Auf einem gemeinsamen Tablet genügt jedem Kind, das es schon benutzt hat, ein Tippen.",
  which: "Zeigen",
  all: "Alle Karten",
  unused: "Noch unbenutzte",
  howTo: (address) => `Scanne das, oder öffne ${address} und gib ein:`,
};

export const register: Translated<typeof en.register> = {
  add: "Kinder hinzufügen",
  addNow: "In die Klasse aufnehmen",
  all: "Alle wählen",
  none: "Keine wählen",
  tick: "Wähle Kinder aus, um sie zu verschieben, zu entfernen oder ihnen neue Karten zu geben.",
  edit: (name) => `${name} bearbeiten`,
  cardUnused: "Karte noch unbenutzt",
  isHelped: "mit Hilfe",
  hasMoved: "gewechselt",
  help: (name) => `Für ${name}, in allen Hausaufgaben`,
  moreTime: "Mehr Zeit",
  moreTimeNote: (days) =>
    `${counted(days, "Tag", "Tage")} mehr, bis etwas als verspätet gilt, und die anderthalbfache Zeit bei einem Countdown.`,
  replace: "Karte ersetzen",
  replaceNote: (names) =>
    `Für ${names}: Die alte Karte gilt nicht mehr, und jedes Gerät, das sie benutzt hat, verliert den Zugang. Die Arbeiten bleiben.`,
  replaceNow: "Ja, ersetzen",
  replaced: (names) => `Neu für ${names}. Drucken kannst du unter „Karten“.`,
  move: "In andere Klasse verschieben",
  moveNote: (names) =>
    `Für ${names}: Die Karte gilt weiter, und die bisherigen Ergebnisse bleiben in diesem Notenbuch. In welche Klasse?`,
  noOtherClass: "Du hast keine andere offene Klasse. Lege zuerst eine an.",
  moved: (names) => `Verschoben: ${names}`,
  removeNote: (names) =>
    `Das löscht ${names} aus der Klasse, mit allen Antworten und Ergebnissen. Es lässt sich nicht rückgängig machen.`,
  removed: (names) => `Entfernt: ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Lehrkräfte",
  you: "du",
  owner: "leitet die Klasse",
  addTeacher: "Lehrkraft hinzufügen",
  addNote:
    "Eine zweite Lehrkraft kann alles, was du kannst, außer Lehrkräfte hinzufügen oder die Klasse löschen. Du kannst ihr die Klasse dann auch übergeben.",
  inviteLink: "Link für die Lehrkraft",
  inviteNote: (days) =>
    `Schick ihn nur dieser Lehrkraft. Er gilt einmal, innerhalb von ${counted(days, "Tag", "Tagen")}.`,
  newInvite: "Link ersetzen",
  handOver: "Übergeben",
  handOverNote: (name) =>
    `${name} leitet dann die Klasse. Du bleibst Lehrkraft, bis du sie verlässt.`,
  handOverNow: "Ja, übergeben",
  removeNote: (name) =>
    `${name} sieht die Klasse dann nicht mehr. Hat diese Lehrkraft eine Kopie der Karten, ersetze die Karten unter „Kinder“.`,
  yearsEnd: "Am Ende des Schuljahrs",
  close: "Klasse schließen",
  closeNote: (days) =>
    `Es wird nichts mehr aufgegeben oder abgegeben, und das Notenbuch bleibt. Du kannst sie wieder öffnen. Eine Klasse wird ${days} Tage nach der letzten Nutzung gelöscht.`,
  delete: "Klasse löschen",
  deleteNote:
    "Das löscht die Klasse mit allen Namen, Hausaufgaben und Ergebnissen. Es lässt sich nicht rückgängig machen.",
  leave: "Klasse verlassen",
  leaveNote: "Du siehst diese Klasse dann nicht mehr. Alles, was du aufgegeben hast, bleibt darin.",
  leaveNow: "Ja, verlassen",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Notenbuch",
  empty:
    "Ergebnisse erscheinen hier, sobald du eine Hausaufgabe gegeben oder eine Stunde gehalten hast.",
  key: "Ein Ergebnis ist die Zahl der Wörter, die beim ersten Versuch richtig waren. Für den Schnitt zählen fertige Aufgaben. Die Tendenz zeigt, um wie viel die letzten Ergebnisse besser oder schlechter sind als die davor.",
  recordKey:
    "Ein Ergebnis ist der Anteil der Wörter, die beim ersten Versuch richtig waren; die Linie zeigt die Ergebnisse der Reihe nach. Die Tendenz zeigt, um wie viel die letzten besser oder schlechter sind als die davor.",
  current: "Aktuelle Aufgaben",
  lesson: (name) => `Stunde: ${name}`,
  average: "Schnitt",
  trend: "Tendenz",
  late: "Zu spät",
  missing: "Fehlt",
  work: "Aufgabe",
  mark: "Ergebnis",
  classAverage: "Schnitt der Klasse",
  states: {
    due: "nicht begonnen",
    begun: "dabei",
    unfinished: "nicht fertig",
    missing: "fehlt",
    partial: "teils dabei",
    absent: "abwesend",
  },
  behind: "Wer zurückfällt",
  nobodyBehind: "Im Moment niemand.",
  worries: {
    missing: "zuletzt fehlten oft Hausaufgaben",
    below: "zuletzt deutlich unter dem Schnitt der Klasse",
    falling: "Ergebnisse sinken im Vergleich zur Klasse",
  },
  hardWords: "Wörter, die der Klasse immer wieder schwerfallen",
  hardTimes: (count) => `in ${count} Aufgaben`,
  setAgain: "Noch einmal aufgeben",
  isSetAgain: "erneut aufgegeben",
  areSetAgain: "Sie sind alle erneut aufgegeben.",
  againTitle: "Wörter zum Wiederholen",
  toPractise: "Wörter zum Üben",
};
