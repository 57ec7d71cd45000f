import type * as en from "../en/night.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "lettera", "lettere");
const points = (count: number): string => counted(count, "punto", "punti");

export const night: Translated<typeof en.night> = {
  title: "Serata giochi",
  note: "Brevi manche di Doedle e Ruota, una classifica e una corona. Dopo il via, va avanti da sola.",
  screenAdvice: "Hai una TV? Apri lì il maxischermo. Altrimenti si vede tutto su ogni telefono.",
  length: "Durata",
  minutes: (count) => `${count} min`,
  about: (count) => `Circa ${count} minuti`,
  sharing:
    "Quando serve un dispositivo a testa, giocate insieme su questo e prendete gli stessi punti.",
  names: {
    doedle: "Doedle",
    turns: "A turni",
    "toss-ups": "Frasi lampo",
    all: "Tutti insieme",
    guests: "Frasi degli ospiti",
    final: "La finale",
    "shared-final": "La finale",
    "play-off": "Spareggio",
    "shared-play-off": "Spareggio",
  },
  rules: {
    doedle: "Trova la parola in meno tentativi che puoi, poi vedremo tutti cos’hai provato.",
    turns: "Gira, scegli una lettera a turno e prenotati per risolvere quando se ne vede la metà.",
    "toss-ups":
      "Le lettere escono una alla volta: hai un tentativo, e prima risolvi, più punti fai.",
    all: "Ognuno gira sul suo telefono per la stessa frase, con cinque vite.",
    guests: "Scrivi una frase segreta e fai punti se qualcuno la risolve, ma non tutti.",
    final: "Ultime due parole di Doedle, e il piazzamento vale doppio.",
    "shared-final": "Ultime quattro frasi lampo, e il piazzamento vale doppio.",
    "play-off": "Pari merito in vetta: la corona va a chi trova prima la parola.",
    "shared-play-off": "Pari merito in vetta: la corona va a chi risolve prima la frase.",
  },
  round: (number) => `Manche ${number}`,
  timeLeft: (minutes) => `ancora ${minutes} min circa`,
  after: (number) => `Dopo la manche ${number}`,
  table: "Classifica della serata",
  gained: (count) => `${points(count)} in questa manche`,
  climbed: (count) => `sale di ${counted(count, "posto", "posti")}`,
  fell: (count) => `scende di ${counted(count, "posto", "posti")}`,
  climbs: (name, count) => `${name} sale di ${counted(count, "posto", "posti")}!`,
  leads: (name) => `${name} è in testa`,
  nextUp: (name) => `In arrivo: ${name}`,
  nextRound: "Giochi dalla prossima manche, a pari punti con l’ultimo posto.",
  alongside: "Chi condivide questo dispositivo gioca la manche insieme.",
  drumRoll: "E la corona va a…",
  champion: (name) => `${name} conquista la corona!`,
  champions: (names) => `${names} si dividono la corona!`,
  youAreChampion: "La corona è tua!",
  noChampion: "Stasera niente corona",
  awards: "Premi",
  again: "Un’altra serata",
  waitForAgain: "Resta qui: l’host può lanciare un’altra serata.",
  skip: "Salta la manche",
  skipNote: "Finisce per tutti e non dà punti per la serata.",
  skipNow: "Sì, salta",
  end: "Termina la serata",
  toFinal: "Vai alla finale",
  endNote: "La classifica resta com’è, e vince chi è in testa.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => [
    "Sfera di cristallo",
    `Ha trovato una parola in ${counted(count, "tentativo", "tentativi")}`,
  ],
  quick: (count) => [
    "Una scheggia",
    `Ha trovato una parola in ${counted(count, "secondo", "secondi")}`,
  ],
  manyRows: (count) => ["Chi la dura…", `Ha trovato una parola al tentativo numero ${count}`],
  oneOff: (count) => [
    "Per un pelo",
    `Ha sbagliato di una sola lettera ${counted(count, "volta", "volte")}`,
  ],
  blanks: (count) => [
    "Eminenza grigia",
    `Ha fatto ${counted(count, "tentativo", "tentativi")} senza una lettera giusta`,
  ],
  words: (count) => ["Fiuto da segugio", `Ha trovato ${counted(count, "parola", "parole")}`],
  bigLetter: (count) => ["Colpo grosso", `Ha vinto ${points(count)} con una sola lettera`],
  tiles: (count) => ["Alla lettera", `Ha girato ${counted(count, "casella", "caselle")}`],
  bankrupt: (count) => ["Mani bucate", `Ha perso ${points(count)} con la Bancarotta`],
  hidden: (count) => [
    "Occhio di lince",
    `Ha risolto una frase lampo con ${counted(count, "lettera nascosta", "lettere nascoste")}`,
  ],
  buzz: (count) => [
    "Dito fulmineo",
    `Ha premuto il pulsante e risolto ${counted(count, "frase", "frasi")}`,
  ],
  author: (count) => [
    "La Sfinge",
    `Ha vinto ${points(count)} con una frase che ha diviso la stanza`,
  ],
  phrases: (count) => ["Asso pigliatutto", `Ha risolto ${counted(count, "frase", "frasi")}`],
  moves: (count) => ["Spirito olimpico", `Ha fatto ${counted(count, "mossa", "mosse")}`],
};

export const party: Translated<typeof en.party> = {
  reveal: "Carte in tavola",
  revealNote:
    "Dopo ogni parola si vedono i tentativi di tutti. Le parole mancate vengono mostrate.",
  lastCall: "Ultima chiamata",
  lastCallNote: "Dopo la prima soluzione restano 45 secondi, e 25 quando mancano in pochi.",
  hurry: "Ultima chiamata!",
  final: "Gran finale",
  finalNote: "L’ultima parola vale doppio.",
  double: "Vale doppio",
  buzz: "Pulsante",
  buzzNote:
    "Con metà delle lettere scoperte, chiunque può fermare il gioco e risolvere, una volta per frase.",
  earlyPays: "Risolvere presto conviene",
  earlyPaysNote: "1000 punti per ogni casella ancora coperta.",
  oneLetter: "Una lettera a turno",
  oneLetterNote: "Il turno passa dopo ogni lettera, così girano tutti.",

  callOuts: { lucky: "Che fortuna", bold: "Che coraggio", near: "Per un soffio" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} l’ha trovata senza conoscere neanche una lettera`
        : `${name} conosceva ${letters(count)} e ha fatto subito centro`,
    bold: (name, count, guess) =>
      `${name} ha sacrificato ${counted(count, "verde", "verdi")} per ${guess}`,
    near: (name, count, guess) => `${name} aveva ${letters(count)} al posto giusto con ${guess}`,
  },
  othersPlay: "Gli altri ci stanno ancora provando.",

  buzzButton: "La so!",
  buzzAs: (name) => `La sa ${name}`,
  buzzOpen: "Ora ci si può prenotare!",
  buzzed: (name) => `${name} si prenota!`,
  youBuzzed: "Tocca a te. Scrivi la frase!",
  tossUpWatching: "Le lettere escono una alla volta. Prima risolvi, più punti fai.",
  tryAgain: "Non proprio. Hai un altro tentativo!",

  tooFewGuests: "Con meno di tre persone, nessuno fa punti con la propria frase.",
  guestsPhrase: "Frase degli ospiti",
  write: "Scrivi una frase segreta",
  writeNote: "Fai punti se qualcuno la risolve, ma non tutti.",
  onPhones: "Ognuno scrive una frase segreta sul suo telefono.",
  phrase: "La tua frase",
  clue: "Un indizio",
  send: "Invia",
  sent: "Inviata. Puoi ancora cambiarla.",
  sentCount: (count, of) => `Frasi inviate: ${count} su ${of}`,
  yours: "Questa è la tua. Fai finta di niente!",
  writtenBy: (name) => `Scritta da ${name}.`,
  authorScores: (name, count) => `Scritta da ${name}, che fa ${points(count)}!`,
  veto: "Metti il veto",
  vetoNote: "La frase è scartata senza mostrarla, e nessuno tiene i punti che ci ha fatto.",
  vetoNow: "Sì, scartala",
  vetoed: "L’host ha messo il veto.",
  refusals: {
    "someone-solves": "Sta risolvendo un’altra persona",
    "too-early-to-buzz": "Prima deve vedersi metà delle lettere",
    "own-turn": "Tocca a te: gira o risolvi",
    "buzzed-once": "Hai già premuto per questa frase",
    "phrase-too-short": "Una frase deve avere almeno 3 lettere.",
    "phrase-too-long": "Una frase può avere fino a 60 caratteri, e 24 per parola.",
    "phrase-no-key": "C’è una lettera che non è sulla tastiera di questo gioco.",
    "clue-needed": "Dai anche un indizio.",
    "clue-gives-away": "Questo indizio svela la frase. Provane un altro.",
    "clue-too-long": "Un indizio può avere fino a 80 caratteri.",
    rude: "C’è una parola che qui è bloccata. Provane un’altra.",
  },

  reactions: "Reazioni",
  reactionsNote: "Chi aspetta può mandare una risata o un applauso al maxischermo.",
  reactionNames: { laugh: "Risata", clap: "Applauso", wow: "Wow", groan: "Uffa", love: "Adoro" },
};
