import type * as en from "../en/night.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => `${formatNumber(count)} Buchstaben`;
const points = (count: number): string => counted(count, "Punkt", "Punkte");

export const night: Translated<typeof en.night> = {
  title: "Spieleabend",
  note: "Kurze Runden Doedle und Rad, eine Tabelle, ein Champion. Nach dem Start läuft alles von selbst.",
  screenAdvice: "Habt ihr einen Fernseher? Öffne dort das Großbild. Sonst zeigt jedes Handy alles.",
  length: "Dauer",
  minutes: (count) => `${count} Min.`,
  about: (count) => `Etwa ${count} Minuten`,
  sharing:
    "Braucht eine Runde ein Gerät pro Person, spielt ihr hier zusammen und bekommt dieselben Punkte.",
  names: {
    doedle: "Doedle",
    turns: "Reihum",
    "toss-ups": "Blitzrätsel",
    all: "Alle zugleich",
    guests: "Gästerätsel",
    final: "Das Finale",
    "shared-final": "Das Finale",
    "play-off": "Stechen",
    "shared-play-off": "Stechen",
  },
  rules: {
    doedle:
      "Finde das Wort mit möglichst wenigen Versuchen, danach sehen alle, was du probiert hast.",
    turns:
      "Dreht reihum für je einen Buchstaben und buzzert zum Lösen, sobald die Hälfte zu sehen ist.",
    "toss-ups":
      "Die Buchstaben erscheinen nach und nach: Du hast einen Versuch, und je früher, desto mehr Punkte.",
    all: "Alle drehen am eigenen Handy für dasselbe Rätsel, mit fünf Leben.",
    guests: "Denk dir ein Rätsel aus und punkte, wenn manche es lösen, aber nicht alle.",
    final: "Zwei letzte Wörter Doedle, und dein Platz zählt doppelt.",
    "shared-final": "Vier letzte Blitzrätsel, und dein Platz zählt doppelt.",
    "play-off": "Gleichstand an der Spitze: Wer von ihnen zuerst das Wort findet, holt den Titel.",
    "shared-play-off":
      "Gleichstand an der Spitze: Wer von ihnen zuerst das Rätsel löst, holt den Titel.",
  },
  round: (number) => `Runde ${number}`,
  timeLeft: (minutes) => `noch etwa ${minutes} Min.`,
  after: (number) => `Nach Runde ${number}`,
  table: "Tabelle des Abends",
  gained: (count) => `${points(count)} in dieser Runde`,
  climbed: (count) => `${counted(count, "Platz", "Plätze")} nach oben`,
  fell: (count) => `${counted(count, "Platz", "Plätze")} nach unten`,
  climbs: (name, count) => `${name} macht ${counted(count, "Platz", "Plätze")} gut!`,
  leads: (name) => `${name} führt`,
  nextUp: (name) => `Gleich: ${name}`,
  nextRound: "Du spielst ab der nächsten Runde mit, punktgleich mit dem letzten Platz.",
  alongside: "Wer sich dieses Gerät teilt, spielt diese Runde zusammen.",
  drumRoll: "Und der Titel geht an …",
  champion: (name) => `${name} holt den Titel!`,
  champions: (names) => `${names} teilen sich den Titel!`,
  youAreChampion: "Du holst den Titel!",
  noChampion: "Heute kein Champion",
  awards: "Preise",
  again: "Noch ein Abend",
  waitForAgain: "Bleib hier: Die Spielleitung kann noch einen Abend starten.",
  skip: "Runde auslassen",
  skipNote: "Sie endet für alle und bringt keine Punkte für den Abend.",
  skipNow: "Ja, auslassen",
  end: "Abend beenden",
  toFinal: "Zum Finale",
  endNote: "Die Tabelle bleibt, wie sie ist, und wer führt, holt den Titel.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => [
    "Siebter Sinn",
    `Fand ein Wort mit ${counted(count, "Versuch", "Versuchen")}`,
  ],
  quick: (count) => ["Geölter Blitz", `Fand ein Wort in ${counted(count, "Sekunde", "Sekunden")}`],
  manyRows: (count) => ["Langer Atem", `Fand ein Wort im ${count}. Versuch`],
  oneOff: (count) => [
    "Knapp daneben",
    `Lag ${count === 1 ? "einmal" : `${count}-mal`} nur einen Buchstaben daneben`,
  ],
  blanks: (count) => [
    "Graue Eminenz",
    `Riet ${count === 1 ? "einmal" : `${count}-mal`} ohne einen richtigen Buchstaben`,
  ],
  words: (count) => ["Spürnase", `Fand ${counted(count, "Wort", "Wörter")}`],
  bigLetter: (count) => ["Goldenes Händchen", `Holte ${points(count)} mit einem Buchstaben`],
  tiles: (count) => ["Buchstabenfee", `Deckte ${counted(count, "Feld", "Felder")} auf`],
  bankrupt: (count) => ["Pleitegeier", `Verlor ${points(count)} durch Bankrott`],
  hidden: (count) => [
    "Röntgenblick",
    `Löste ein Blitzrätsel, als noch ${counted(count, "Buchstabe fehlte", "Buchstaben fehlten")}`,
  ],
  buzz: (count) => ["Flinker Finger", `Buzzerte und löste ${count} Rätsel`],
  author: (count) => [
    "Schlitzohr",
    `Holte ${points(count)} mit einem Rätsel, an dem sich die Geister schieden`,
  ],
  phrases: (count) => ["Nussknacker", `Löste ${count} Rätsel`],
  moves: (count) => ["Dabei ist alles", `Machte ${counted(count, "Zug", "Züge")}`],
};

export const party: Translated<typeof en.party> = {
  reveal: "Die Auflösung",
  revealNote:
    "Nach jedem Wort sehen alle die Versuche der anderen. Verpasste Wörter werden gezeigt.",
  lastCall: "Endspurt",
  lastCallNote: "Nach der ersten Lösung hat der Rest 45 Sekunden, die Letzten haben 25.",
  hurry: "Endspurt!",
  final: "Finale",
  finalNote: "Das letzte Wort zählt doppelt.",
  double: "Zählt doppelt",
  buzz: "Buzzer",
  buzzNote:
    "Ist die Hälfte der Buchstaben zu sehen, dürfen alle das Spiel stoppen und lösen, einmal pro Rätsel.",
  earlyPays: "Früh lösen lohnt sich",
  earlyPaysNote: "1.000 Punkte für jedes Feld, das noch verdeckt ist.",
  oneLetter: "Ein Buchstabe pro Zug",
  oneLetterNote: "Nach jedem Buchstaben geht es weiter, damit alle ans Rad kommen.",

  callOuts: { lucky: "Glückspilz", bold: "Wagemut", near: "Haarscharf" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} traf ohne einen einzigen bekannten Buchstaben`
        : `${name} kannte ${letters(count)} und traf sofort das Wort`,
    bold: (name, count, guess) =>
      `${name} opferte ${counted(count, "grünes Feld", "grüne Felder")} für ${guess}`,
    near: (name, count, guess) => `${name} hatte mit ${guess} ${letters(count)} am richtigen Platz`,
  },
  othersPlay: "Die anderen knobeln noch.",

  buzzButton: "Buzzern!",
  buzzAs: (name) => `Buzzer: ${name}`,
  buzzOpen: "Jetzt dürfen alle buzzern!",
  buzzed: (name) => `${name} hat gebuzzert!`,
  youBuzzed: "Du hast gebuzzert. Tippe die Lösung!",
  tossUpWatching: "Die Buchstaben erscheinen nach und nach. Je früher du löst, desto mehr Punkte.",
  tryAgain: "Nicht ganz. Du hast noch einen Versuch!",

  tooFewGuests: "Bei weniger als drei Personen bringt das eigene Rätsel keine Punkte.",
  guestsPhrase: "Ein Gästerätsel",
  write: "Denk dir ein Rätsel aus",
  writeNote: "Du punktest, wenn manche es lösen, aber nicht alle.",
  onPhones: "Alle schreiben am Handy ein geheimes Rätsel.",
  phrase: "Deine geheime Lösung",
  clue: "Ein Hinweis",
  send: "Senden",
  sent: "Gesendet. Du kannst es noch ändern.",
  sentCount: (count, of) => `${count} von ${of} ${plural(count, "hat", "haben")} abgegeben`,
  yours: "Das ist deins. Pokerface!",
  writtenBy: (name) => `Ausgedacht von ${name}.`,
  authorScores: (name, count) => `Ausgedacht von ${name}, das gibt ${points(count)}!`,
  veto: "Veto einlegen",
  vetoNote: "Das Rätsel fliegt ungesehen raus, und niemand behält Punkte daraus.",
  vetoNow: "Ja, Veto",
  vetoed: "Die Spielleitung hat ihr Veto eingelegt.",
  refusals: {
    "someone-solves": "Jemand anderes löst gerade",
    "too-early-to-buzz": "Erst muss die Hälfte der Buchstaben zu sehen sein",
    "own-turn": "Du bist dran: dreh oder löse",
    "buzzed-once": "Du hast bei diesem Rätsel schon gebuzzert",
    "phrase-too-short": "Die Lösung braucht mindestens 3 Buchstaben.",
    "phrase-too-long": "Die Lösung darf bis zu 60 Zeichen haben, ein Wort bis zu 24.",
    "phrase-no-key": "Ein Buchstabe darin fehlt auf der Tastatur dieses Spiels.",
    "clue-needed": "Gib auch einen Hinweis.",
    "clue-gives-away": "Der Hinweis verrät die Lösung. Nimm einen anderen.",
    "clue-too-long": "Ein Hinweis darf bis zu 80 Zeichen haben.",
    rude: "Ein Wort darin ist hier gesperrt. Nimm ein anderes.",
  },

  reactions: "Reaktionen",
  reactionsNote: "Wer wartet, kann Lacher oder Applaus aufs Großbild schicken.",
  reactionNames: { laugh: "Lachen", clap: "Applaus", wow: "Wow", groan: "Seufz", love: "Herz" },
};
