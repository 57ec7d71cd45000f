import type * as en from "../en/results.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: { time: "De tijd is om!", words: "Dat was het laatste woord!", player: "Spel gestopt" },
  gotIt: "Geraden!",
  notThisTime: "Deze keer niet",
  guessed: (count) => plural(count, "woord geraden", "woorden geraden"),
  inRows: (count) => plural(count, "In één keer", `${count} pogingen`),
  missed: "Gemist",
  unfinished: "Niet af",
  again: "Nog een keer",
  review: "Analyse",
  share: "Delen",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Bord ${number}`,
  found: "geraden",
  tally: (found, of) => `${found} van ${of} geraden.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Inzicht ${score}`,
  result: "Je resultaat",
  style: "Toon als",
  symbols: "Symbolen",
  inWords: "Woorden",
  send: "Stuur met een app",
  guess: (number) => `Poging ${number}`,
  word: (number) => `Woord ${number}`,
  tally: (spins, found, missed) =>
    `${spins} keer gedraaid, ${counted(found, "letter", "letters")} goed, ${missed} fout.`,
  challenge: "Daag iemand uit",
  challengeNote: {
    doedle: "De ander krijgt dezelfde woorden en racet tegen jouw spook.",
    wheel: "De ander krijgt dezelfde zin, draait hetzelfde en racet tegen jouw spook.",
  },
  name: "Je naam (optioneel)",
  link: "Link naar de uitdaging",
  tooLong: "Dit spel is te lang voor een link. Speel een korter spel om iemand uit te dagen.",
  localOnly:
    "Dit adres werkt alleen op deze computer. Start de server met --host 0.0.0.0 om anderen op je netwerk te bereiken.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Kopiëren",
  copied: "Gekopieerd. Plak het waar je wilt.",
  selected:
    "Kopiëren lukte niet in deze browser. De tekst is geselecteerd, dus je kunt het zelf doen.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Spel",
  matches: "Wedstrijden",
  empty: "Nog geen spel uitgespeeld",
  emptyAdvice: "Speel er een, dan komen je resultaten hier.",
  play: "Spelen",
  filters: { source: "Soort spel", boards: "Borden", length: "Woordlengte", language: "Taal" },
  sources: {
    daily: "Dagpuzzels",
    free: "Vrij spel",
    pack: "Woordpakketten",
    challenge: "Uitdagingen",
  },
  all: "Alle",
  noneFit: "Geen spel past bij al deze keuzes. Zet er een terug op Alle.",
  boards: (count) => counted(count, "bord", "borden"),
  letters: (count) => counted(count, "letter", "letters"),
  inPlay: "Lopende spellen",
  duels: (name) => ({
    you: `Gewonnen van ${name}`,
    ghost: `Verloren van ${name}`,
    draw: `Gelijkspel tegen ${name}`,
  }),
  figures: {
    games: "Spellen",
    wins: "Gewonnen",
    inARow: "Winst op rij",
    dailyStreak: "Dagreeks",
    podiums: "Top drie",
  },
  points: (count) => counted(count, "punt", "punten"),
  streakOf: (language) => `De dagreeks geldt voor ${language}.`,
  longest: (count) => `record ${count}`,
  winMeans: {
    doedle:
      "Winst is een spel met een geraden woord, een opgeloste puzzel of een gewonnen uitdaging.",
    wheel: "Winst is een geraden zin.",
    match: "Winst is een eerste plaats.",
  },
  bests: "Persoonlijke records",
  noBests: "Win een spel met de standaardwoorden om er een te vestigen.",
  untimed: "Zonder klok",
  highScore: "Hoogste score",
  newBest: "Nieuw persoonlijk record!",
  yourBest: (time, words) => `Je record in ${time}: ${words}`,
  yourUntimedBest: (words) => `Je record zonder klok: ${words}`,
  guesses: "Pogingen per woord",
  livesLeft: "Levens over",
  missed: "Gemist",
  calendar: "Kalender",
  gamesCount: (count) => counted(count, "spel", "spellen"),
  trend: "Trend",
  trendOf: {
    doedle: "Pogingen per geraden woord. Lager is beter.",
    wheel: "Punten per spel.",
    match: "Woorden per wedstrijd.",
  },
  trendTooShort: "Die verschijnt na twee resultaten.",
  averages: (count, lately, before) =>
    `Het gemiddelde van ${plural(count, "het laatste spel", `de laatste ${count} spellen`)} is ${lately}, daarvoor was het ${before}.`,
  past: "Eerdere spellen",
  newer: "Nieuwer",
  older: "Ouder",
  page: (page, of) => `${page} van ${of}`,
  challenge: "Uitdaging",
  words: (count) => counted(count, "woord", "woorden"),
  solvedIn: (rows) => `Geraden in ${counted(rows, "poging", "pogingen")}`,
  unsolved: "Niet geraden",
  wonWith: (points) => `Gewonnen met ${points} punten`,
  lostWith: (points) => `Verloren met ${points} punten`,
  place: (place, players) => `Plaats ${place} van ${players}`,
  matchNames: { match: "Doedle-wedstrijd", "wheel-match": "Radwedstrijd" },
  matchesOf: "Gespeeld in een kamer",
  places: "Plaatsen",
  lower: "Lager",
  noWinner: "Geen winnaar",
};

export const backup: Translated<typeof en.backup> = {
  title: "Je gegevens",
  intro:
    "Exporteer je spellen, woordpakketten en instellingen om zelf een kopie te hebben of naar een andere server te verhuizen. Een import vult aan wat hier staat en overschrijft niets.",
  export: "Exporteren",
  import: "Importeren",
  limit: (megabytes) => `Een bestand mag hoogstens ${megabytes} MB zijn.`,
  working: "Bezig…",
  exported: (file) => `Je vindt ${file} bij je downloads.`,
  imported: "Import voltooid",
  nothingNew: "Er staat niets nieuws in het bestand.",
  counts: {
    games: "Spellen toegevoegd",
    packs: "Woordpakketten toegevoegd",
    settings: "Instellingen overgenomen",
    rotation: "Radgeschiedenis samengevoegd",
    damaged: "Beschadigde gegevens apart gezet",
    copies: "Bewaard naast een andere versie",
    known: "Stond er al",
    unreadable: "Onleesbaar en weggelaten",
    practice: "Pakketten met oefeningen toegevoegd",
  },
  keepFile: "Bewaar het bestand: er staan gegevens in die niet te lezen waren.",
  notSaved:
    "De opslag is vol of geblokkeerd, dus een deel verdwijnt als je de pagina sluit. Bewaar het bestand.",
  problems: {
    "too-large": "Dit bestand is te groot, dus er is niets geïmporteerd.",
    "cut-off":
      "Deze export is beschadigd of afgebroken, dus er is niets geïmporteerd. Exporteer opnieuw.",
    pack: "Dit is een woordpakket. Open het onder Woordpakketten.",
    foreign:
      "Dit is geen export van Doedle. Kies een bestand waarvan de naam met doedle-data begint.",
    newer:
      "Dit bestand komt uit een nieuwere versie. Ga online, herlaad de pagina en probeer het opnieuw.",
    unread: "Het bestand kon niet worden geopend. Kies het opnieuw.",
  },
  damaged: (count) =>
    `Beschadigde gegevens: ${count}. Ze blijven bewaard en gaan mee in elke export.`,
  deleteDamaged: "Beschadigde gegevens wissen",
  deleteWarning:
    "Dit kun je niet ongedaan maken. Exporteer je gegevens eerst als je ze wilt houden.",
  delete: "Wissen",
};
