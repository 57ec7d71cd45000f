import type * as en from "../en/homework.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Hausaufgaben",
  assignTitle: "Neue Hausaufgabe",
  intro:
    "Gib Wörter auf, schick einen Link und sieh, was der Klasse schwerfiel. Niemand braucht ein Konto.",
  assignPack: "Aus einem Paket",
  assignBuiltIn: "Mit eingebauten Wörtern",
  name: "Titel",
  due: "Abgabe",
  wordsOf: (count, all) =>
    `${count === all ? `${counted(all, "Wort", "Wörter")}, jedes mit seinem Hinweis, wenn es einen hat.` : `${count} der ${all} Einträge passen zu diesem Spiel.`}`,
  noClue: (words) => `Ohne Hinweis gespielt: ${words}`,
  noClueSpoken: (words) =>
    `Wörter ohne Hinweis werden vorgelesen oder, auf einem Gerät ohne Stimme, gezeigt und verdeckt. Gib gleich klingenden Wörtern einen Satz mit. Ohne Hinweis: ${words}`,
  leftOut: (game, entries) => `Diese passen nicht zu ${game} und werden weggelassen: ${entries}`,
  onlyAGame: (game) =>
    `${game} führt zu jedem Wort hin und fragt weder Akzente noch Artikel ab. Um Rechtschreibung zu prüfen, wähle Diktat.`,
  needsPack: (game) =>
    `${game} hat keine eingebauten Wörter. Wähle ein Paket und tippe dort auf „Aufgeben“.`,
  choosePack: "Paket wählen",
  forOnePupil: (name) => `Nur für ${name}, in dieser Hausaufgabe`,
  ownDue: "Eigene Abgabe",
  overTime: "Alle Ergebnisse",
  wordsAreFixed:
    "Spätere Änderungen am Paket wirken sich nicht auf die Hausaufgabe aus. In ihrem Bericht kannst du ein Wort korrigieren oder streichen.",
  forAnyone: "Ohne Klasse können alle mit dem Link sie machen, unter beliebigem Namen.",
  forClasses: "Sie steht auf der Startseite jedes Kindes und kommt ins Notenbuch.",
  classesNote: "Für dieselben Kinder im ganzen Schuljahr, mit Karten und Notenbuch:",
  onTheirHomePage: (name) =>
    `Sie steht auf der Startseite jedes Kindes in ${name}, ein Link ist also nicht nötig. Sonst kommt niemand hinein.`,
  lessonOn: (date) => `Stunde am ${date}`,
  setAsHomework: "Wörter als Hausaufgabe geben",
  deleteLessonNote:
    "Das löscht die Stunde mit allen Antworten aus dem Notenbuch. Es lässt sich nicht rückgängig machen.",
  excuse: "Als abwesend werten",
  excuseNote: (name) =>
    `Die Antworten, die in dieser Stunde als ${name} gegeben wurden, werden gelöscht, und das Kind bekommt dafür kein Ergebnis.`,
  dueStays: (date) => `Abgabe bleibt der ${date}.`,
  mend: (word) => `${word} korrigieren oder streichen`,
  word: "Wort",
  clue: "Hinweis",
  correctNote:
    "Die hier gegebenen Antworten werden neu bewertet. Eine mit der alten Schreibweise kann also ihren Punkt verlieren. Das Paket und dieselben Wörter in einer anderen Klasse bleiben, wie sie sind.",
  correct: "Korrektur speichern",
  drop: "Wort streichen",
  dropNote: (word) =>
    `${word} wird nicht mehr abgefragt und zählt in keinem Ergebnis mehr. Das lässt sich nicht rückgängig machen.`,
  dropNow: "Ja, streichen",
  tidy: "Vereinen oder entfernen",
  tidyNote:
    "Wähle zwei Einträge desselben Kindes, um sie zu vereinen, oder beliebig viele, um sie zu entfernen.",
  merge: "Vereinen",
  mergeNote: (names) =>
    `${names} werden zu einer Person, auf beiden Geräten. Bei jedem Wort zählt die erste Antwort. Das lässt sich nicht rückgängig machen.`,
  mergeNow: "Ja, vereinen",
  removeSeveralNote: (names) => `Das löscht ${names} aus dem Bericht, mit allem Gespielten.`,
  create: "Hausaufgabe erstellen",
  forPupils: "Für deine Klasse",
  code: "Code der Hausaufgabe",
  link: "Link zur Hausaufgabe",
  done: (count, all) => `${count} von ${all} fertig`,
  closed: "Geschlossen",
  closedNote: "Bis du sie schließt, wird Verspätetes angenommen und markiert.",
  copy: "Für eine andere Klasse kopieren",
  delete: "Löschen",
  deleteNote:
    "Das löscht die Hausaufgabe mit allen Namen und Zügen. Es lässt sich nicht rückgängig machen.",
  deleteNow: "Ja, löschen",
  reset: "Zurücksetzen",
  resetNote: (name) =>
    `Alles, was ${name} in dieser Hausaufgabe gespielt hat, wird gelöscht, und es geht von vorn los.`,
  resetNow: "Ja, zurücksetzen",
  remove: "Entfernen",
  removeNote: (name) => `${name} verschwindet aus dem Bericht, und alles Gespielte wird gelöscht.`,
  pastDue: (date) => `Der ${date} ist vorbei; alles danach gilt als verspätet.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Keine Hausaufgabe",
  due: (date) => `Abgabe ${date}`,
  scanCard: "Das ist für eine Klasse. Scanne deine Karte oder gib deinen Code ein.",
  otherName: (name) => `Dieser Name geht hier nicht, darum heißt du ${name}.`,
  tellTeacher:
    "Sag deiner Lehrkraft, dass du das bist. Hast du auf einem anderen Gerät angefangen, kann sie beides zusammenlegen.",
  begun: "Deine angefangenen Hausaufgaben",
  teacherSees: "Deine Lehrkraft sieht, wie es läuft.",
  next: "Weiter",
  offline: "Keine Verbindung. Dein Zug bleibt und wird noch gesendet.",
  notYou: (name) => `Nicht ${name}?`,
  right: (count, all) => `${count} von ${all} gleich beim ersten Versuch richtig`,
  foundInTheEnd: (count, all) => `Am Ende hast du ${count} von ${all} gefunden.`,
  handedIn: "Deine Lehrkraft hat dein Ergebnis.",
  handedInLate: "Deine Lehrkraft hat dein Ergebnis, als verspätet markiert.",
  wasClosed: "Diese Hausaufgabe ist geschlossen.",
  timed: (minutes) =>
    `Du hast ab dem Start ${counted(minutes, "Minute", "Minuten")} für alle Wörter.`,
};

export const report: Translated<typeof en.report> = {
  title: "Bericht",
  none: "Kein Bericht",
  words: "Wörter, die schwersten zuerst",
  noWords: "Jedes Wort erscheint hier, sobald es vorbei ist.",
  missedBy: (count, all) => `von ${count} der ${all} verpasst`,
  foundBy: (count) => `${count} davon ${plural(count, "hatte", "hatten")} es später`,
  countsFirstTries: {
    rows: "Ein Wort gilt als verpasst, wenn es nicht in der ersten Zeile richtig war.",
    mistakes:
      "Ein Rätsel gilt als verpasst, wenn es nicht ohne falschen Buchstaben oder Fehlversuch gelöst wurde.",
    tries: "Ein Wort gilt als verpasst, wenn die erste Antwort nicht richtig war.",
  },
  wrongAnswers: (list) => `Beim ersten Versuch falsch: ${list}`,
  slips: { accent: "Akzent/Umlaut", article: "Artikel", case: "groß/klein" },
  hiddenWord: (number) => `Wort ${number}`,
  youPlayed:
    "Du hast mitgespielt, daher sind die Wörter verdeckt, die du nicht gefunden hast. Nach dem Match kannst du sie zeigen.",
  playMissed: "Die schwersten spielen",
  assignMissed: "Als Hausaufgabe aufgeben",
  mostMissedOf: (name) => `Die schwersten: ${name}`,
  pupils: "Klasse",
  pupil: "Name",
  state: "Stand",
  states: { "not-begun": "nicht begonnen", begun: "dabei", done: "fertig", absent: "abwesend" },
  late: "verspätet",
  adapted: "anders abgefragt",
  notBegunCount: (count) => `Nicht begonnen: ${count}`,
  nobodyYet: "Wer beginnt, erscheint hier.",
  noBoards: "Noch kein Wort gespielt.",
  firstTry: "Beim ersten Versuch richtig",
  inTheEnd: "Am Ende gefunden",
  columns: { right: "Richtig", outOf: "Von", perCent: "Prozent", finishedAt: "Fertig am" },
  cells: { right: "beim ersten Versuch richtig", missed: "nicht gefunden" },
  foundLater: "am Ende gefunden",
  missed: "verpasst",
  notReached: "nicht erreicht",
  foundWith: {
    rows: (count) => `in ${counted(count, "Zeile", "Zeilen")} gefunden`,
    mistakes: (count) => `mit ${counted(count, "Fehler", "Fehlern")} gefunden`,
    tries: (count) => `beim ${count}. Versuch richtig`,
  },
  print: "Drucken",
};

export const practice: Translated<typeof en.practice> = {
  title: "Üben",
  game: "Üben mit",
  misses: "Meine verpassten Wörter üben",
  missesOf: (name) => `Verpasst: ${name}`,
  left: (count) => `Noch ${count}`,
  doneForToday: "Fertig für heute",
  known: (count, all) => `${count} von ${all} sitzen`,
  comesBack: (date) => `Das nächste Wort kommt am ${date} wieder.`,
  more: (count) => `${counted(count, "neues Wort", "neue Wörter")} lernen`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Datenschutz",
  heading: "Was dieser Server weiß",
  what: "Was gespeichert wird",
  stored:
    "Für Hausaufgaben und Räume: die Wörter, der jeweils angegebene Name und jeder Zug mit seiner Zeit.",
  person:
    "Für dich, sobald du etwas spielst oder erstellst: dein Name, deine Wortpakete, Spiele, Übungen und Einstellungen, und für jedes deiner Geräte die Art des Browsers und die Tage, an denen es hier war.",
  notStored:
    "Es gibt keine Konten, E-Mail-Adressen oder Drittanbieter, und Netzwerkadressen werden nicht gespeichert. An einem einzigen Cookie erkennt dieser Server dein Gerät wieder; es dient zu nichts anderem.",
  ownReaders: "Deine Pakete, Spiele und Übungen werden nur auf deinen eigenen Geräten angezeigt.",
  personKept: (days) =>
    `Alles von dir und über dich wird ${days} Tage nach deinem letzten Besuch gelöscht.`,
  ownRemoval:
    "Unter „Ich“ kannst du deine Daten nur auf deinem Gerät behalten, ein Gerät abmelden oder alles über dich löschen.",
  noServer:
    "Diese Kopie läuft ohne Server. Alles, was du spielst oder erstellst, bleibt in deinem Browser.",
  who: "Wer es sieht",
  readers:
    "Die Ergebnisse einer Hausaufgabe sieht ihre Lehrkraft, und alle sehen ihr eigenes. Namen und Punkte eines Raums sieht, wer seinen Code hat. Wer den Server betreibt, kann seine Datenbank lesen.",
  howLong: "Wie lange",
  kept: (homework, rooms) =>
    `Eine Hausaufgabe wird ${homework} Tage nach der Abgabe oder dem letzten Zug gelöscht, je nachdem, was später ist. Ein Raum wird ${rooms} Tage nach der letzten Nutzung gelöscht.`,
  leagues:
    "Eine Liga speichert die Namen ihrer Mitglieder und deren Versuche in den Tagesrätseln. Das sehen nur die Mitglieder. Wenn du austrittst, werden deine Ergebnisse gelöscht. Eine Liga wird von ihrer Leitung gelöscht oder ein Jahr nach der letzten Nutzung.",
  rated:
    "Für gewertete Matches werden dein Name, deine Wertung und deine Bilanz gegen jedes Gegenüber gespeichert, so lange wie deine übrigen Daten. Deinen Namen sehen alle, gegen die du spielst, und alle mit dem Link einer Arena. Die Rangliste zeigt ihn nur, wenn du das wählst. Eine Arena wird von der Person gelöscht, die sie eingerichtet hat, oder ein Jahr nach der letzten Austragung.",
  classStored:
    "Eine Klasse speichert die Namen ihrer Lehrkräfte und Kinder, die Karte jedes Kindes, etwaige Hilfen für ein Kind und die Antworten in ihren Hausaufgaben und Stunden. Aus einer Datei mit einer Klassenliste verlassen nur die Namen das Gerät der Lehrkraft.",
  classReaders:
    "Ihre Lehrkräfte sehen all das, aber nichts, was ein Kind sonst spielt. Ein Kind sieht seine eigenen Arbeiten und in einer Stunde die Namen und Punkte der Anwesenden. Sonst sieht niemand einen Namen, außer wenn die Lehrkraft die Tür einer Stunde für zehn Minuten öffnet.",
  classKept: (days) =>
    `Eine Klasse wird ${days} Tage nach der letzten Nutzung oder von ihrer Lehrkraft gelöscht. Wird ein Kind entfernt, sind sein Name und seine Arbeiten sofort gelöscht, seine Züge in einer laufenden Stunde an deren Ende.`,
  operator: "Wer diesen Server betreibt",
  unjoined:
    "Wo niemand beigetreten ist oder gespielt hat, wird früher gelöscht: ein Raum, eine Hausaufgabe oder eine Arena nach einer Woche, eine Liga nach einem Monat und eine Klasse nach vier Monaten.",
  howToRemove: "Wie man es entfernt",
  removal:
    "Bei abgegebenen Hausaufgaben frag die Lehrkraft. Wird eine Person entfernt, sind ihre Züge sofort gelöscht; mit der Hausaufgabe wird alles gelöscht, auch die Namen. Sicherungen verwaltet, wer den Server betreibt.",
};
