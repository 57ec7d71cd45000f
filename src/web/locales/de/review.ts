import type * as en from "../en/review.ts";
import { counted, formatNumber } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Wort",
  thinking: "Deine Versuche werden geprüft …",
  noGuesses: "In diesem Spiel hast du nicht geraten. Spiel ein Wort, dann gibt es eine Analyse.",
  noList:
    "Dieses Wort lässt sich nicht analysieren: Kein Wort aus den Listen in diesem Browser passt zu den Farben. Vermutlich stammt es aus einem Wortpaket. Andere Wörter kannst du weiter analysieren.",
  solvedIn: (rows) => `Gelöst in ${counted(rows, "Versuch", "Versuchen")}`,
  unsolvedAfter: (rows) => `Nach ${counted(rows, "Versuch", "Versuchen")} nicht gelöst`,
  summary: (skill, luck) => `Können ${skill} von 100 · ${luck}`,
  figures: (skill, luck) => `Können ${skill} · ${luck}`,
  hiddenInSolo:
    "Das Wort bleibt geheim, daher fehlen Wortlisten und Vorschläge. „Verpasste Wörter zeigen“ weiter unten deckt sie auf.",
  hiddenInMatch: "Das Wort bleibt geheim, daher fehlen Wortlisten und Vorschläge.",
  wordsLeft: "Mögliche Wörter nach jedem Versuch",
  start: "Start",
  narrowed: (before, after) =>
    `Erst ${counted(before, "Wort", "Wörter")}, dann ${formatNumber(after)}`,
  foundAmong: (before) =>
    before === 1 ? "Das letzte mögliche Wort" : `Unter ${formatNumber(before)} Wörtern gefunden`,
  withheld: (count) =>
    `Nicht aufgeführt: ${formatNumber(count)}. Wir zeigen nichts, was anstößig oder ein verpasstes Wort sein könnte.`,
  grades: {
    best: "Optimal",
    excellent: "Sehr stark",
    great: "Stark",
    good: "Gut",
    fair: "Mäßig",
    weak: "Schwach",
  },
  luck: {
    "very-lucky": "Viel Glück gehabt",
    lucky: "Glück gehabt",
    average: "Normales Glück",
    unlucky: "Pech gehabt",
    "very-unlucky": "Viel Pech gehabt",
    none: "Keine Glückssache",
  },
  noneBetter: "Kein geläufiges Wort war besser.",
  noneFound: "Wir fanden kein besseres Wort.",
  bestGuess: "Bestes Wort:",
  bestFound: "Unser bester Fund:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} lässt höchstens ${counted(few, "Wort", "Wörter")} übrig, ${played} bis zu ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} teilt die übrigen Wörter in ${counted(many, "Gruppe", "Gruppen")}, ${played} nur in ${few}.`,
    "could-win": (best, played) => `${best} hätte das Wort sein können, ${played} nicht.`,
    later: (best, played) =>
      `Nach ${best} sind die übrigen Wörter leichter zu unterscheiden als nach ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Benötigte Zeit",
  tryAgain: "Ab hier neu versuchen",
  yourGame: "Dein Spiel",
  solverGame: "Spiel des Computers",
  basis: {
    pack: (count) => `Gemessen an ${counted(count, "Wort", "Wörtern")} dieser Länge im Paket.`,
    common: (count) => `Gemessen an ${formatNumber(count)} geläufigen Wörtern.`,
    accepted: (count) =>
      `Kein geläufiges Wort passt, daher gemessen an allen ${formatNumber(count)} erlaubten Wörtern.`,
  },
  caveats: {
    hostPack: "Das Paket der Spielleitung wird nie an Mitspielende geschickt.",
    challenge: "Eine Herausforderung enthält nicht die Liste, aus der ihre Wörter stammen.",
    packGone: "Das Paket wurde geändert oder ist nicht mehr in diesem Browser.",
  },
  explain: "Was bedeuten die Zahlen?",
  explanations: [
    "Können misst einen Versuch an dem, was du in dem Moment wusstest. 100 ist so gut wie unser bester Fund, 0 eine verschenkte Zeile.",
    "Glück vergleicht deine Farben mit denen, die du hättest bekommen können. Mit Glück bleiben weniger Wörter übrig als meistens.",
    "„Optimal“ heißt, dass kein geläufiges Wort besser war. Solange viele Wörter möglich sind, prüfen wir nur aussichtsreiche und sagen „unser bester Fund“.",
  ],
  wheel: {
    noSpins: "Du hast nie gedreht, Glück war also nicht im Spiel. Punkte gibt es nur am Rad.",
    scored: (points, spins) =>
      `${formatNumber(points)} Punkte mit ${counted(spins, "Dreh", "Drehs")}`,
    expected: (points) =>
      `Im Schnitt hätten deine Buchstaben etwa ${formatNumber(points)} gebracht.`,
    gained: (points) => `Das Glück hat ${formatNumber(points)} draufgelegt.`,
    lost: (points) => `Pech hat dich ${formatNumber(points)} gekostet.`,
    even: "Glück hat nichts geändert.",
    bySpin: "Punkte nach jedem Dreh",
    spin: "Dreh",
    letter: "Buchstabe",
    attempts: { right: "Gelöst", wrong: "Falsche Lösung" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => `Die letzten ${days} Tage`,
  skill: "Können",
  luck: "Glück",
  scale: "Können 100 ist so gut wie der Computer. Glück 50 ist Durchschnitt.",
  working: (count) => `Noch ${counted(count, "Spiel", "Spiele")} zu prüfen …`,
  byDay: "Können, Tag für Tag",
  openers: "Deine Startwörter",
  opener: "Wort",
  played: "Gespielt",
  guesses: "Versuche",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Dieselben Hinweise, und jedes Wort, das dazu passt, ist möglich.",
  before: (guess) => `Letztes Mal hast du hier ${guess} gespielt.`,
  onceMore: "Noch einmal",
  gone: "Keine Stellung zum Spielen",
  goneAdvice:
    "Dieses Spiel ist nicht auf diesem Gerät, oder es passt nur noch ein Wort, das du verpasst hast. Ein verpasstes Wort bleibt geheim.",
  prompt: (number, of) => `Stellung ${number} von ${of}: Finde den besten Versuch.`,
  compare: (guess, skill) => `In deinem Spiel hast du ${guess} geraten, mit Können ${skill}.`,
  next: "Weiter",
  choosing: "Deine Spiele werden durchgesehen…",
  empty: "Nichts zu trainieren",
  emptyAdvice:
    "Das Training legt dir die schwächsten Versuche aus deinen eigenen Spielen vor. Spiel ein paar Wörter und komm dann wieder.",
  done: "Training für heute geschafft",
  score: (today, earlier) => `Können ${today} heute, ${earlier} in deinen Spielen.`,
  tomorrow:
    "Morgen gibt es ein neues. Eine Stellung kommt wieder, bis du für sie einen starken Versuch findest.",
  earlier: "Damals",
  today: "Heute",
};
