import type * as en from "../en/ladder.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

export const ladder: Translated<typeof en.ladder> = {
  intro: "Ein Duell um drei Wörter in vier Minuten. Wer zuerst löst, holt das Wort.",
  crowd: (waiting, playing) =>
    `${counted(waiting, "wartet", "warten")} · ${counted(playing, "spielt", "spielen")}`,
  looking: "Gegnersuche läuft…",
  stop: "Abbrechen",
  warmUp: "Solange ein Wort spielen",
  botOffer: "Noch ist sonst niemand da. Auch ein Bot zählt für deine Wertung.",
  playBot: (level, rating) => `Gegen Bot: ${level} (${rating})`,
  backToMatch: "Zurück zum Match",
  challenge: "Jemanden herausfordern",
  challengeTitle: "Eine Herausforderung",
  challengeLink: "Link zu deiner Herausforderung",
  challengeWaiting: "Warten auf dein Gegenüber…",
  challengeNote:
    "Schick diesen Link an eine Person. Das Match beginnt, wenn ihr beide auf dieser Seite seid.",
  challengeFrom: (name) => `${name} wartet auf dich.`,
  challengeEmpty:
    "Dein Gegenüber ist gerade nicht da. Das Match beginnt, wenn ihr beide hier seid.",
  accept: "Annehmen",
  yourRating: "Deine Wertung",
  provisional: (matches) => `Noch ${counted(matches, "Match", "Matches")} lang vorläufig.`,
  provisionalMark: "vorläufig",
  yourPlace: (place, of) => `Platz ${formatNumber(place)} von ${formatNumber(of)}.`,
  wouldBe: (place) => `In der Rangliste hättest du Platz ${formatNumber(place)}.`,
  listed: "Mich in der Rangliste zeigen",
  listedNote: (days) =>
    `Alle auf diesem Server sehen deinen Namen und deine Wertung, bis ${counted(days, "Tag", "Tage")} nach deinem letzten Match.`,
  overTime: "Verlauf deiner Wertung",
  leaders: "Die Besten",
  noLeaders:
    "Noch steht niemand in der Rangliste. Schalte „Mich in der Rangliste zeigen“ ein und spiel ein Match.",
  rating: "Wertung",
  matches: "Matches",
  rivals: "Deine Bilanz",
  rival: "Gegen",
  won: "Sieg",
  drawn: "Remis",
  lost: "Verlust",
  nobody: "Nicht mehr dabei",
  rules: [
    "Du spielst gegen die Person mit der ähnlichsten Wertung. Das Match endet nach drei Wörtern oder vier Minuten, und bei Gleichstand folgt das Stechen.",
    "Wer geht, verliert. Ein Match zählt nicht, wenn jemand von euch nie geraten hat oder der Server es abgebrochen hat.",
    "Jede Wortsprache hat ihre eigene Wertung, die zehn Matches lang vorläufig ist. Zwischen denselben zwei Personen zählen fünf Matches in 24 Stunden.",
    "Die Wertung beruht auf Vertrauen: Ob jemand Hilfe hatte, lässt sich nicht erkennen.",
  ],
};

export const duel: Translated<typeof en.duel> = {
  title: "Gewertetes Match",
  friendly: "Freundschaftsspiel",
  meeting: "Match gefunden!",
  meetingNote: "Das Match beginnt, sobald ihr beide da seid.",
  giveUp: "Aufgeben",
  giveUpNote: "Sobald ihr beide geraten habt, zählt Aufgeben als Niederlage.",
  giveUpNow: "Ja, aufgeben",
  lost: (name) => `${name} gewinnt`,
  draw: "Unentschieden",
  rivalLeft: (name) => `${name} hat das Match verlassen.`,
  youLeft: "Du hast das Match verlassen. Das zählt als Niederlage.",
  void: "Dieses Match zählt nicht",
  voids: {
    "no-show": "Jemand von euch ist nicht gekommen.",
    "no-guess": "Jemand von euch hat nicht geraten.",
    break: "Der Server hat es abgebrochen.",
  },
  metEnough:
    "Ihr beide habt in 24 Stunden fünf gewertete Matches gespielt, daher ändert dieses keine Wertung.",
  counting: "Die Wertungen werden berechnet…",
  change: (before, after) => `Deine Wertung hat sich von ${before} auf ${after} geändert.`,
  newRival: "Neuer Gegner",
  rematchWaiting: (name) => `Warten, bis ${name} „Revanche“ drückt…`,
  rematchWanted: (name) => `${name} will eine Revanche!`,
  nextMatch: "Nächstes Match",
  nextIn: (seconds) => `Zurück zur Arena in ${seconds} s`,
};

export const arena: Translated<typeof en.arena> = {
  title: "Arena",
  intro: "Alle spielen eine feste Zeit lang Match um Match. Die meisten Punkte gewinnen.",
  newArena: "Arena einrichten",
  name: "Name der Arena",
  starts: "Beginn",
  now: "Jetzt",
  later: "Später",
  startTime: "Datum und Uhrzeit",
  length: "Dauer",
  minutes: (count) => counted(count, "Minute", "Minuten"),
  create: "Arena erstellen",
  forLeague:
    "Nur die Mitglieder der Liga können mitspielen, und die Liga hält fest, wer gewonnen hat.",
  unavailable: "Hier ist keine Arena",
  link: "Link zur Arena",
  code: "Arena-Code",
  stages: {
    soon: "Beginnt in",
    on: "Endet in",
    closing: "Die letzten Matches",
    over: "Beendet",
  },
  joinNote: "Alle mit dem Link sehen deinen Namen. Die Matches zählen für deine Wertung.",
  readyNote: "Du bist dabei. Lass diese Seite offen, dann beginnt dein erstes Match von selbst.",
  pausedNote: "Du machst Pause. Deine Punkte bleiben.",
  closingNote: "Die Zeit ist um. Laufende Matches zählen noch.",
  play: "Spielen",
  pause: "Pause",
  points: "Punkte",
  inMatch: "im Match",
  streak: (wins) => `${wins} Siege in Folge`,
  noPlayers: "Noch ist niemand beigetreten. Schick den Link herum.",
  noWinner: "Diesmal hat niemand ein Match gewonnen.",
  winners: "Bisherige Sieger",
  topMatch: "Das Spitzenspiel",
  noMatch: "Das nächste Match kommt gleich…",
  move: "Termin ändern",
  again: "Neu ansetzen",
  againNote:
    "Der Link bleibt derselbe. Die Tabelle beginnt von vorn, und wer gewonnen hat, bleibt vermerkt.",
  save: "Termin festlegen",
  delete: "Arena löschen",
  deleteNote:
    "Ihre Tabelle und ihre bisherigen Sieger verschwinden für alle. Die Wertungen bleiben.",
  deleteNow: "Ja, löschen",
  rules: [
    "Sobald du frei bist, bekommst du ein neues Gegenüber: jemanden mit ähnlich vielen Punkten und möglichst nicht dieselbe Person wie zuletzt.",
    "Ein Sieg bringt 2 Punkte, ab dem dritten in Folge 3. Ein Unentschieden bringt 1. Bei gleichen Punkten liegt vorn, wer weniger Matches hat.",
    "Du kannst später einsteigen und jederzeit Pause machen. Ein Match, das vor dem Ende begonnen hat, zählt.",
  ],
};

export const table: Translated<typeof en.table> = {
  share: "Tabelle teilen",
  text: "Die Tabelle als Text",
  soFar: "Zwischenstand",
};
