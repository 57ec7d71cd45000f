import type * as en from "../en/results.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: { time: "Tiden är ute!", words: "Det var sista ordet!", player: "Omgången är slut" },
  gotIt: "Du klarade det!",
  notThisTime: "Inte den här gången",
  guessed: (count) => plural(count, "löst ord", "lösta ord"),
  inRows: (count) => plural(count, "På första", `${count} gissningar`),
  missed: "Missat",
  unfinished: "Inte klart",
  again: "Spela igen",
  review: "Analys",
  share: "Dela",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Bricka ${number}`,
  found: "löst",
  tally: (found, of) => `${found} av ${of} ${plural(found, "löst", "lösta")}.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Skicklighet ${score}`,
  result: "Ditt resultat",
  style: "Visa som",
  symbols: "Symboler",
  inWords: "Ord",
  send: "Skicka med en app",
  guess: (number) => `Gissning ${number}`,
  word: (number) => `Ord ${number}`,
  tally: (spins, found, missed) =>
    `${spins} snurr, ${counted(found, "bokstav", "bokstäver")} rätt, ${missed} fel.`,
  challenge: "Utmana en vän",
  challengeNote: {
    doedle: "Din vän får samma ord och tävlar mot ditt spöke.",
    wheel: "Din vän får samma fras och snurr och tävlar mot ditt spöke.",
  },
  name: "Ditt namn (valfritt)",
  link: "Länk till utmaningen",
  tooLong: "Spelet är för långt för en länk. Spela ett kortare för att skicka en utmaning.",
  localOnly:
    "Adressen fungerar bara på den här datorn. Starta servern med --host 0.0.0.0 för att nå andra i ditt nätverk.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Kopiera",
  copied: "Kopierat. Klistra in var du vill.",
  selected: "Webbläsaren ville inte kopiera. Texten är markerad, så du kan kopiera den själv.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Spel",
  matches: "Matcher",
  empty: "Inga avslutade spel än",
  emptyAdvice: "Spela ett, så samlas dina resultat här.",
  play: "Spela",
  filters: { source: "Typ av spel", boards: "Brickor", length: "Ordlängd", language: "Språk" },
  sources: {
    daily: "Dagens pussel",
    free: "Fritt spel",
    pack: "Ordpaket",
    challenge: "Utmaningar",
  },
  all: "Alla",
  noneFit: "Inget spel passar alla de här valen. Ändra något av dem till Alla.",
  boards: (count) => counted(count, "bricka", "brickor"),
  letters: (count) => counted(count, "bokstav", "bokstäver"),
  inPlay: "Pågående spel",
  duels: (name) => ({
    you: `Vinst mot ${name}`,
    ghost: `Förlust mot ${name}`,
    draw: `Oavgjort mot ${name}`,
  }),
  figures: {
    games: "Spel",
    wins: "Vinster",
    inARow: "Vinster i rad",
    dailyStreak: "Daglig svit",
    podiums: "Topp tre",
  },
  points: (count) => `${formatNumber(count)} poäng`,
  streakOf: (language) => `Den dagliga sviten gäller ${language}.`,
  longest: (count) => `rekord ${count}`,
  winMeans: {
    doedle: "En vinst är en omgång med ett löst ord, ett löst pussel eller en vunnen utmaning.",
    wheel: "En vinst är en löst fras.",
    match: "En vinst är en förstaplats.",
  },
  bests: "Personliga rekord",
  noBests: "Vinn ett spel med de inbyggda orden för att sätta ett.",
  untimed: "Utan klocka",
  highScore: "Högsta poäng",
  newBest: "Nytt personligt rekord!",
  yourBest: (time, words) => `Ditt rekord på ${time}: ${words}`,
  yourUntimedBest: (words) => `Ditt rekord utan klocka: ${words}`,
  guesses: "Gissningar per ord",
  livesLeft: "Liv kvar",
  missed: "Missade",
  calendar: "Kalender",
  gamesCount: (count) => `${formatNumber(count)} spel`,
  trend: "Trend",
  trendOf: {
    doedle: "Gissningar per löst ord. Lägre är bättre.",
    wheel: "Poäng per spel.",
    match: "Ord per match.",
  },
  trendTooShort: "Den visas efter två resultat.",
  averages: (count, lately, before) =>
    `Snittet för ${plural(count, "det senaste spelet", `de senaste ${count} spelen`)} är ${lately}, mot ${before} dessförinnan.`,
  past: "Tidigare spel",
  newer: "Nyare",
  older: "Äldre",
  page: (page, of) => `${page} av ${of}`,
  challenge: "Utmaning",
  words: (count) => `${formatNumber(count)} ord`,
  solvedIn: (rows) => `Löst på ${counted(rows, "gissning", "gissningar")}`,
  unsolved: "Inte löst",
  wonWith: (points) => `Vinst med ${points} poäng`,
  lostWith: (points) => `Förlust med ${points} poäng`,
  place: (place, players) => `Plats ${place} av ${players}`,
  matchNames: { match: "Doedle-match", "wheel-match": "Hjulmatch" },
  matchesOf: "Spelat i ett rum",
  places: "Placeringar",
  lower: "Lägre",
  noWinner: "Ingen vinnare",
};

export const backup: Translated<typeof en.backup> = {
  title: "Dina data",
  intro:
    "Exportera dina spel, ordpaket och inställningar för att ha en egen kopia eller flytta till en annan server. En import lägger till i det som finns här och skriver inte över något.",
  export: "Exportera",
  import: "Importera",
  limit: (megabytes) => `En fil får vara högst ${megabytes} MB.`,
  working: "Arbetar…",
  exported: (file) => `Du hittar ${file} bland dina hämtade filer.`,
  imported: "Importen är klar",
  nothingNew: "Filen innehåller inget nytt.",
  counts: {
    games: "Tillagda spel",
    packs: "Tillagda ordpaket",
    settings: "Överförda inställningar",
    rotation: "Sammanslagen hjulhistorik",
    damaged: "Undanlagda skadade poster",
    copies: "Sparat bredvid en annan version",
    known: "Fanns redan",
    unreadable: "Oläsligt och utelämnat",
    practice: "Paket med tillagd övning",
  },
  keepFile: "Behåll filen: den har poster som inte gick att läsa.",
  notSaved:
    "Lagringen är full eller blockerad, så en del försvinner när du stänger sidan. Behåll filen.",
  problems: {
    "too-large": "Filen är för stor, så inget importerades.",
    "cut-off": "Exporten är skadad eller avklippt, så inget importerades. Exportera igen.",
    pack: "Det här är ett ordpaket. Öppna det under Ordpaket.",
    foreign: "Det här är ingen export från Doedle. Välj en fil vars namn börjar med doedle-data.",
    newer:
      "Filen kommer från en nyare version. Anslut till internet, ladda om sidan och försök igen.",
    unread: "Filen gick inte att öppna. Välj den igen.",
  },
  damaged: (count) => `Skadade poster: ${count}. De finns kvar och följer med i varje export.`,
  deleteDamaged: "Radera skadade poster",
  deleteWarning: "Det går inte att ångra. Exportera dina data först om du vill behålla dem.",
  delete: "Radera",
};
