import type * as en from "../en/night.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "letter", "letters");
const points = (count: number): string => counted(count, "punt", "punten");

export const night: Translated<typeof en.night> = {
  title: "Spelavond",
  note: "Korte rondes Doedle en het Rad, één stand en één kampioen. Na de start gaat alles vanzelf.",
  screenAdvice: "Heb je een tv? Open daar het grote scherm. Anders zie je alles op elke telefoon.",
  length: "Duur",
  minutes: (count) => `${count} min`,
  about: (count) => `Ongeveer ${count} minuten`,
  sharing:
    "Vraagt een ronde een apparaat per persoon, dan spelen jullie hier samen en krijgen jullie dezelfde punten.",
  names: {
    doedle: "Doedle",
    turns: "Om de beurt",
    "toss-ups": "Flitszinnen",
    all: "Tegelijk",
    guests: "Eigen zinnen",
    final: "De finale",
    "shared-final": "De finale",
    "play-off": "Barrage",
    "shared-play-off": "Barrage",
  },
  rules: {
    doedle: "Raad het woord in zo min mogelijk pogingen, en daarna ziet iedereen wat je probeerde.",
    turns:
      "Draai, kies één letter per beurt en druk op de knop om op te lossen zodra de helft te zien is.",
    "toss-ups": "De letters komen een voor een: je hebt één kans, en hoe sneller, hoe meer punten.",
    all: "Iedereen draait op de eigen telefoon voor dezelfde zin, met vijf levens.",
    guests: "Schrijf een geheime zin en scoor als sommigen hem raden, maar niet iedereen.",
    final: "Nog twee woorden Doedle, en je plaats telt dubbel.",
    "shared-final": "Nog vier flitszinnen, en je plaats telt dubbel.",
    "play-off": "Gelijkspel aan kop: wie van hen het woord als eerste raadt, is kampioen.",
    "shared-play-off": "Gelijkspel aan kop: wie van hen de zin als eerste oplost, is kampioen.",
  },
  round: (number) => `Ronde ${number}`,
  timeLeft: (minutes) => `nog zo’n ${minutes} min`,
  after: (number) => `Na ronde ${number}`,
  table: "De stand van de avond",
  gained: (count) => `${points(count)} in deze ronde`,
  climbed: (count) => `${counted(count, "plaats", "plaatsen")} omhoog`,
  fell: (count) => `${counted(count, "plaats", "plaatsen")} omlaag`,
  climbs: (name, count) => `${name} stijgt ${counted(count, "plaats", "plaatsen")}!`,
  leads: (name) => `${name} staat aan kop`,
  nextUp: (name) => `Zo meteen: ${name}`,
  nextRound: "Je doet mee vanaf de volgende ronde, gelijk met de laatste plaats.",
  alongside: "Wie dit apparaat deelt, speelt deze ronde samen.",
  drumRoll: "En de kampioen is…",
  champion: (name) => `${name} is kampioen!`,
  champions: (names) => `${names} delen de titel!`,
  youAreChampion: "Jij bent kampioen!",
  noChampion: "Vanavond geen kampioen",
  awards: "Prijzen",
  again: "Nog een avond",
  waitForAgain: "Blijf hier: de spelleider kan nog een avond starten.",
  skip: "Ronde overslaan",
  skipNote: "De ronde stopt voor iedereen en telt niet mee voor de avond.",
  skipNow: "Ja, overslaan",
  end: "Avond stoppen",
  toFinal: "Naar de finale",
  endNote: "De stand blijft zoals hij is, en wie aan kop staat, is kampioen.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => ["Glazen bol", `Raadde een woord in ${counted(count, "poging", "pogingen")}`],
  quick: (count) => [
    "Als de bliksem",
    `Raadde een woord in ${counted(count, "seconde", "seconden")}`,
  ],
  manyRows: (count) => ["De aanhouder wint", `Raadde een woord bij poging ${count}`],
  oneOff: (count) => ["Op een haar na", `Zat er ${count} keer één letter naast`],
  blanks: (count) => [
    "De plank mis",
    `Deed ${counted(count, "poging", "pogingen")} zonder één goede letter`,
  ],
  words: (count) => ["Speurneus", `Raadde ${counted(count, "woord", "woorden")}`],
  bigLetter: (count) => ["Kassa!", `Won ${points(count)} met één letter`],
  tiles: (count) => ["Lettervreter", `Draaide ${counted(count, "vakje", "vakjes")} om`],
  bankrupt: (count) => ["Gat in de hand", `Verloor ${points(count)} aan Bankroet`],
  hidden: (count) => [
    "Zesde zintuig",
    `Raadde een flitszin met ${counted(count, "verborgen letter", "verborgen letters")}`,
  ],
  buzz: (count) => ["Vlugge vingers", `Drukte en raadde ${counted(count, "zin", "zinnen")}`],
  author: (count) => ["Sluwe vos", `Won ${points(count)} met een zin die de kamer verdeelde`],
  phrases: (count) => ["Codekraker", `Loste ${counted(count, "zin", "zinnen")} op`],
  moves: (count) => ["Bezige bij", `Deed ${counted(count, "zet", "zetten")}`],
};

export const party: Translated<typeof en.party> = {
  reveal: "De onthulling",
  revealNote: "Na elk woord zie je ieders pogingen. Gemiste woorden worden getoond.",
  lastCall: "Eindsprint",
  lastCallNote: "Zodra iemand het heeft, krijgt de rest 45 seconden, en de laatste paar 25.",
  hurry: "Eindsprint!",
  final: "Een finale",
  finalNote: "Het laatste woord telt dubbel.",
  double: "Telt dubbel",
  buzz: "Drukknop",
  buzzNote:
    "Is de helft van de letters te zien, dan mag iedereen het spel stoppen en raden, één keer per zin.",
  earlyPays: "Vroeg oplossen loont",
  earlyPaysNote: "1.000 punten voor elk vakje dat nog dicht is.",
  oneLetter: "Eén letter per beurt",
  oneLetterNote: "Na elke letter gaat de beurt door, zodat iedereen mag draaien.",

  callOuts: { lucky: "Geluksvogel", bold: "Waaghals", near: "Net niet" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} raadde het zonder ook maar één letter te weten`
        : `${name} wist ${letters(count)} en had meteen het woord`,
    bold: (name, count, guess) =>
      `${name} offerde ${counted(count, "groen vakje", "groene vakjes")} op voor ${guess}`,
    near: (name, count, guess) => `${name} had met ${guess} ${letters(count)} op de goede plek`,
  },
  othersPlay: "De anderen puzzelen nog.",

  buzzButton: "Ik weet het!",
  buzzAs: (name) => `Druk: ${name}`,
  buzzOpen: "Iedereen mag drukken!",
  buzzed: (name) => `${name} heeft gedrukt!`,
  youBuzzed: "Je hebt gedrukt. Typ de zin!",
  tossUpWatching: "De letters komen een voor een. Hoe sneller je oplost, hoe meer punten.",
  tryAgain: "Net niet. Je hebt nog één kans!",

  tooFewGuests: "Met minder dan drie mensen scoort niemand met de eigen zin.",
  guestsPhrase: "Zin van een gast",
  write: "Schrijf een geheime zin",
  writeNote: "Je scoort als sommigen hem raden, maar niet iedereen.",
  onPhones: "Iedereen schrijft op de telefoon een geheime zin.",
  phrase: "Jouw zin",
  clue: "Een hint",
  send: "Verstuur",
  sent: "Verstuurd. Je kunt hem nog aanpassen.",
  sentCount: (count, of) => `${count} van de ${of} ingeleverd`,
  yours: "Deze is van jou. Niets laten merken!",
  writtenBy: (name) => `Bedacht door ${name}.`,
  authorScores: (name, count) => `Bedacht door ${name}, goed voor ${points(count)}!`,
  veto: "Zin afkeuren",
  vetoNote: "De zin vervalt ongezien, en niemand houdt de punten ervan.",
  vetoNow: "Ja, afkeuren",
  vetoed: "De spelleider heeft die zin afgekeurd.",
  refusals: {
    "someone-solves": "Iemand anders lost nu op",
    "too-early-to-buzz": "Eerst moet de helft van de letters te zien zijn",
    "own-turn": "Jij bent aan de beurt: draai of los op",
    "buzzed-once": "Je hebt bij deze zin al gedrukt",
    "phrase-too-short": "Een zin heeft minstens 3 letters nodig.",
    "phrase-too-long": "Een zin mag hoogstens 60 tekens hebben, en een woord 24.",
    "phrase-no-key": "Er zit een letter in die niet op het toetsenbord van dit spel staat.",
    "clue-needed": "Geef ook een hint.",
    "clue-gives-away": "Die hint verklapt de zin. Probeer een andere.",
    "clue-too-long": "Een hint mag hoogstens 80 tekens hebben.",
    rude: "Er zit een woord in dat hier geblokkeerd is. Probeer iets anders.",
  },

  reactions: "Reacties",
  reactionsNote: "Wie wacht, kan een lach of applaus naar het grote scherm sturen.",
  reactionNames: { laugh: "Lach", clap: "Applaus", wow: "Wauw", groan: "Zucht", love: "Geweldig" },
};
