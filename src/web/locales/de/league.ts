import type * as en from "../en/league.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const league: Translated<typeof en.league> = {
  newLeague: "Liga gründen",
  intro:
    "Spiel die Tagesrätsel gegen Freunde, Familie oder das Büro. Alle treten einmal bei, danach kommen die Ergebnisse von selbst.",
  leagueName: "Name der Liga",
  name: "Name",
  puzzles: "Rätsel, die zählen",
  choosePuzzle: "Wähle mindestens ein Rätsel.",
  create: "Liga erstellen",
  join: "Beitreten",
  joinNote: "Ab jetzt sehen die Mitglieder dein Ergebnis, wenn du eines dieser Rätsel beendest.",
  alreadyMember:
    "Schon Mitglied auf einem anderen Gerät? Dann öffne lieber dort „Ich“ und wähle „Gerät hinzufügen“.",
  members: (count) => counted(count, "Mitglied", "Mitglieder"),
  unavailable: "Hier ist keine Liga",
  placeToday: (place, of) => `Heute Platz ${place} von ${of}`,
  placeThen: (place, of) => `An dem Tag Platz ${place} von ${of}`,
  waits:
    "Dein Ergebnis wird gesendet, sobald diese App den Server erreicht. Es zählt, wenn das innerhalb von sieben Tagen geschieht.",
  today: "Heute",
  dayBefore: "Voriger Tag",
  dayAfter: "Nächster Tag",
  nobodyYet: "Noch keine Ergebnisse.",
  average: (points) => `Punkte im Schnitt: ${points}.`,
  averageGuesses: (guesses) => `Versuche im Schnitt, wenn gelöst: ${guesses}.`,
  yetToPlay: (names) => `Noch nicht gespielt: ${names}`,
  didNotPlay: (names) => `Nicht gespielt: ${names}`,
  showLetters: "Buchstaben und damit die Lösung zeigen",
  lettersLater: "Die Buchstaben siehst du, sobald du gelöst hast oder der Tag überall vorbei ist.",
  place: "Platz",
  averageColumn: "Schnitt",
  days: "Tage",
  race: (date) => `Das Rennen seit ${date}`,
  howPoints: "So gibt es Punkte",
  pointRules: [
    "Doedle: Die Lösung in der letzten Zeile bringt 2 Punkte, jede Zeile früher 1 mehr. Bei mehreren Spielfeldern zählt das letzte Wort. Ohne Lösung gibt es 1.",
    "Rad: Ein Sieg bringt 1 Punkt plus die übrigen Leben, höchstens 6. Eine Niederlage bringt 1.",
    "Eine Saison ist ein Kalendermonat. Deine drei schlechtesten Tage werden gestrichen, eine Pause wirft dich also nicht aus dem Rennen. Bei Gleichstand zählen mehr gespielte Tage, dann weniger Versuche.",
  ],
  winners: "Bisherige Sieger",
  invite: "Andere einladen",
  link: "Einladungslink",
  newInvite: "Neuen Link erstellen",
  newInviteNote:
    "Der alte Link und der alte Code lassen dann niemanden mehr hinein. Die Mitglieder bleiben.",
  runBy: (name) => `${name} leitet diese Liga.`,
  yourPlace: "Deine Mitgliedschaft",
  otherDevice: "Auf anderem Gerät nutzen",
  manage: "Verwalten",
  member: "Mitglied",
  rename: "Umbenennen",
  passRole: "Liga übergeben",
  passRoleNote: (name) => `${name} leitet dann die Liga, und du bist einfaches Mitglied.`,
  remove: "Entfernen",
  removeNote: (name) =>
    `${name} verlässt die Liga, und die Ergebnisse werden gelöscht. Die Liga bekommt einen neuen Einladungslink, damit der alte nicht wieder hineinführt.`,
  leave: "Liga verlassen",
  leaveNote:
    "Deine Ergebnisse werden aus der Liga gelöscht. Deine Spiele bleiben in deiner Statistik.",
  founderStays: "Um auszutreten, übergib zuerst die Liga unter „Verwalten“.",
  delete: "Liga löschen",
  deleteNote:
    "Das löscht die Liga mit allen Ergebnissen, für alle. Es lässt sich nicht rückgängig machen.",
  provisional: "vorläufig: Es können noch Ergebnisse kommen",
};
