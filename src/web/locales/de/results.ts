import type * as en from "../en/results.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: {
    time: "Die Zeit ist um!",
    words: "Das war das letzte Wort!",
    player: "Lauf beendet",
  },
  gotIt: "Geschafft!",
  notThisTime: "Diesmal nicht",
  guessed: (count) => (count === 1 ? "Wort erraten" : "Wörter erraten"),
  inRows: (count) => (count === 1 ? "Erster Versuch" : `${count} Versuche`),
  missed: "Verpasst",
  unfinished: "Nicht beendet",
  again: "Noch einmal",
  review: "Analyse",
  share: "Teilen",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Spielfeld ${number}`,
  found: "gefunden",
  tally: (found, of) => `${found} von ${of} gefunden.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Können ${score}`,
  result: "Dein Ergebnis",
  style: "Darstellung",
  symbols: "Symbole",
  inWords: "Text",
  send: "Mit einer App senden",
  guess: (number) => `Versuch ${number}`,
  word: (number) => `Wort ${number}`,
  tally: (spins, found, missed) =>
    `${spins}-mal gedreht, ${counted(found, "Buchstabe", "Buchstaben")} gefunden, ${missed} falsch.`,
  challenge: "Fordere jemanden heraus",
  challengeNote: {
    doedle: "Dieselben Wörter, im Wettlauf mit deinem Geist.",
    wheel: "Dasselbe Rätsel und dieselben Drehs, im Wettlauf mit deinem Geist.",
  },
  name: "Dein Name (freiwillig)",
  link: "Link zum Duell",
  tooLong: "Dieses Spiel ist zu lang für einen Link. Spiel für ein Duell ein kürzeres.",
  localOnly:
    "Diese Adresse funktioniert nur auf diesem Computer. Starte den Server mit --host 0.0.0.0, um andere in deinem Netzwerk zu erreichen.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Kopieren",
  copied: "Kopiert. Füge es ein, wo du willst.",
  selected: "Dieser Browser kopiert nicht. Der Text ist markiert, du kannst ihn selbst kopieren.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Spiel",
  matches: "Matches",
  empty: "Noch kein beendetes Spiel",
  emptyAdvice: "Spiel eine Runde, dann stehen hier deine Rekorde.",
  play: "Spielen",
  filters: {
    source: "Spielart",
    boards: "Spielfelder",
    length: "Wortlänge",
    language: "Sprache",
  },
  sources: {
    daily: "Tagesrätsel",
    free: "Freies Spiel",
    pack: "Wortpakete",
    challenge: "Duelle",
  },
  all: "Alle",
  noneFit: "Kein Spiel passt zu dieser Auswahl. Stell einen Filter zurück auf „Alle“.",
  boards: (count) => counted(count, "Spielfeld", "Spielfelder"),
  letters: (count) => counted(count, "Buchstabe", "Buchstaben"),
  inPlay: "Laufende Spiele",
  duels: (name) => ({
    you: `${name} hat verloren`,
    ghost: `${name} hat gewonnen`,
    draw: `${name} und du: unentschieden`,
  }),
  figures: {
    games: "Spiele",
    wins: "Siege",
    inARow: "Siege in Folge",
    dailyStreak: "Tagesserie",
    podiums: "Auf dem Podest",
  },
  points: (count) => counted(count, "Punkt", "Punkte"),
  streakOf: (language) => `Die Tagesserie gilt für ${language}.`,
  longest: (count) => `Rekord ${count}`,
  winMeans: {
    doedle:
      "Als Sieg zählt ein Lauf mit einem erratenen Wort, ein gelöstes Rätsel oder ein gewonnenes Duell.",
    wheel: "Als Sieg zählt ein aufgedecktes Rätsel.",
    match: "Als Sieg zählt ein erster Platz.",
  },
  bests: "Bestleistungen",
  noBests: "Gewinne ein Spiel mit den eingebauten Wörtern, dann steht hier die erste.",
  untimed: "Ohne Countdown",
  highScore: "Höchste Punktzahl",
  newBest: "Neue Bestleistung!",
  yourBest: (time, words) => `Dein Rekord in ${time}: ${words}`,
  yourUntimedBest: (words) => `Dein Rekord ohne Countdown: ${words}`,
  guesses: "Versuche pro Wort",
  livesLeft: "Übrige Leben",
  missed: "Verpasst",
  calendar: "Kalender",
  gamesCount: (count) => counted(count, "Spiel", "Spiele"),
  trend: "Verlauf",
  trendOf: {
    doedle: "Versuche pro erratenem Wort. Weniger ist besser.",
    wheel: "Punkte pro Spiel.",
    match: "Wörter pro Match.",
  },
  trendTooShort: "Er erscheint nach zwei Ergebnissen.",
  averages: (count, lately, before) =>
    `Die letzten ${count} Spiele liegen im Schnitt bei ${lately}, die davor bei ${before}.`,
  past: "Bisherige Spiele",
  newer: "Neuere",
  older: "Ältere",
  page: (page, of) => `${page} von ${of}`,
  challenge: "Duell",
  words: (count) => counted(count, "Wort", "Wörter"),
  solvedIn: (rows) => `Gelöst im ${rows}. Versuch`,
  unsolved: "Nicht gelöst",
  wonWith: (points) => `Gewonnen mit ${points} Punkten`,
  lostWith: (points) => `Verloren mit ${points} Punkten`,
  place: (place, players) => `Platz ${place} von ${players}`,
  matchNames: { match: "Doedle-Match", "wheel-match": "Rad-Match" },
  matchesOf: "Im Raum gespielt",
  places: "Plätze",
  lower: "Dahinter",
  noWinner: "Niemand gewinnt",
};

export const backup: Translated<typeof en.backup> = {
  title: "Deine Daten",
  intro:
    "Exportiere deine Spiele, Wortpakete und Einstellungen, um eine eigene Kopie zu haben oder auf einen anderen Server umzuziehen. Ein Import ergänzt, was hier ist, und überschreibt nichts.",
  export: "Exportieren",
  import: "Importieren",
  limit: (megabytes) => `Eine Datei darf bis zu ${megabytes} MB groß sein.`,
  working: "Einen Moment …",
  exported: (file) => `Du findest ${file} in deinen Downloads.`,
  imported: "Import abgeschlossen",
  nothingNew: "Die Datei enthält nichts Neues.",
  counts: {
    games: "Neue Spiele",
    packs: "Neue Wortpakete",
    settings: "Übernommene Einstellungen",
    rotation: "Ergänzte Rad-Verläufe",
    damaged: "Beschädigt, aber aufbewahrt",
    copies: "Neben einer anderen Fassung behalten",
    known: "Schon vorhanden",
    unreadable: "Unlesbar und ausgelassen",
    practice: "Pakete mit ergänzter Übung",
  },
  keepFile: "Behalte die Datei: Sie enthält Einträge, die sich nicht lesen ließen.",
  notSaved:
    "Der Speicher ist voll oder gesperrt. Ein Teil bleibt nur, bis du die Seite schließt. Behalte die Datei.",
  problems: {
    "too-large": "Diese Datei ist zu groß. Es wurde nichts importiert.",
    "cut-off":
      "Dieser Export ist beschädigt oder unvollständig. Es wurde nichts importiert. Exportiere ihn neu.",
    pack: "Das ist ein Wortpaket. Öffne es unter Wortpakete.",
    foreign: "Das ist kein Doedle-Export. Wähle eine Datei, deren Name mit doedle-data beginnt.",
    newer:
      "Die Datei stammt aus einer neueren Version. Geh online, lade die Seite neu und versuche es erneut.",
    unread: "Die Datei ließ sich nicht öffnen. Wähle sie noch einmal.",
  },
  damaged: (count) =>
    `Beschädigte Einträge: ${count}. Sie bleiben erhalten und stehen in jedem Export.`,
  deleteDamaged: "Beschädigte Einträge löschen",
  deleteWarning:
    "Das lässt sich nicht rückgängig machen. Exportiere vorher deine Daten, wenn du sie behalten willst.",
  delete: "Löschen",
};
