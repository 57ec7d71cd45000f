import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Spiel",
  gameLanguage: "Wörter auf",
  countdown: "Countdown",
  minutes: (count) => counted(count, "Minute", "Minuten"),
  none: "Ohne",
  length: "Wortlänge",
  boards: "Spielfelder zugleich",
  houseRules: "Hausregeln",
  hardMode: "Schwerer Modus",
  hardModeNote: "Jeder Versuch muss die schon gefundenen Buchstaben nutzen.",
  showMissed: "Verpasste Wörter zeigen",
  showHints: "Hinweise zeigen",
  anyGuess: "Beliebige Buchstaben als Versuch zulassen",
  solving: "Lösen erlauben",
  solvingNote: "Statt zu drehen, nennst du die ganze Lösung. Ein Fehler kostet ein Leben.",
  nextRun: "Ein Lauf behält seine Regeln. Änderungen gelten ab dem nächsten.",
  finishRun: "Diesen Lauf beenden",
  categories: "Kategorien",
  allCategories: "Alle",
  nextPhrase: "Hast du schon gedreht, gilt deine Wahl ab dem nächsten Rätsel.",
  app: "Aussehen und Ton",
  interfaceLanguage: "Menüs auf",
  theme: "Design",
  themes: { auto: "Auto", light: "Hell", dark: "Dunkel" },
  highContrast: "Hoher Kontrast",
  sound: "Ton und Vibration",
  easy: "Leichte Wörter",
  easyNote: "Wörter, die Achtjährige kennen.",
  skip: "Aufgeben eines Worts erlauben",
  skipNote: "Überspringen zählt als verfehlt.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Decke das Rätsel auf, bevor deine fünf Leben verbraucht sind.",
    "Dreh per Tippen oder Leertaste und wähle dann einen Buchstaben. Jeder Treffer bringt den erdrehten Wert.",
    "Ein Buchstabe, der nicht vorkommt, kostet ein Leben.",
    "Extradreh schenkt dir ein Leben, Aussetzen nimmt dir eins, Bankrott nimmt dir die Punkte.",
  ],
  doedle: [
    "Errate das geheime Wort in fünf Versuchen: Tippe ein Wort und drücke die Eingabetaste.",
    "Jedes erratene Wort gibt einen Punkt. Neue Wörter folgen, bis der Countdown abläuft.",
    "Du siehst ein Wort nur, wenn du es errätst. ß wird als SS geschrieben.",
  ],
  match: [
    "Alle suchen dieselben Wörter, mit je zehn Zeilen. Jedes erratene Wort gibt einen Punkt.",
    "Wort für Wort: Eine Runde endet, sobald drei das Wort haben, in kleinen Räumen früher. Sprint: Du spielst in deinem Tempo.",
    "Wer die meisten Wörter hat, gewinnt. Bei Gleichstand entscheidet das Stechen: Wer zuerst löst, liegt vorn.",
  ],
  example: { answer: "DANKE", guess: "BEERE" },
  marks: {
    correct: "An der richtigen Stelle.",
    present: "Im Wort, aber woanders.",
    absent: "Nicht im Wort.",
  },
  repeats:
    "Ein Buchstabe wird nur so oft markiert, wie er vorkommt. DANKE hat ein E, also ergibt BEERE:",
  houseRules: "Die Hausregeln stehen in den Einstellungen.",
  wheelRoom: [
    "Deckt Rätsel um Rätsel auf. Dreh und wähle einen Buchstaben: Jeder Treffer bringt den erdrehten Wert. Die Lösung bringt 1.000 dazu.",
    "Reihum: Nach einem falschen Buchstaben, einer falschen Lösung, Aussetzen oder Bankrott geht es weiter. Extradreh gibt einen Joker, der den Zug einmal rettet.",
    "Alle zugleich: Alle haben dasselbe Rätsel, dieselben Drehs und fünf eigene Leben.",
    "Die meisten Punkte gewinnen. Im Stechen erscheinen Buchstaben, und wer zuerst löst, liegt vorn.",
  ],
};
