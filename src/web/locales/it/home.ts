import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Giochi di parole per la famiglia, l’ufficio o la classe.",
  doedle: "Indovina più parole che puoi, a tempo.",
  wheel: "Gira, scegli le lettere e scopri la frase.",
  waiting: "In attesa per te",
  newToday: "Nuovo oggi",
  alone: "Gioca da solo",
  together: "Gioca in gruppo",
  teach: "Insegna",
  match: "Gara dal vivo",
  matchNote: "Doedle o Ruota, da 2 a 1000. Basta un link.",
  night: "Serata giochi",
  bots: "Gioca contro i bot",
  findMatch: "Trova una gara",
  ladder: "Classifica",
  arenas: "Arene",
  drill: "Esercizio del giorno",
  daily: "Giochi del giorno",
  leagues: "Leghe",
  me: "Profilo",
  stats: "Statistiche",
  backToRoom: (code) => `Torna alla stanza ${code}`,
  sample: ["PARCO", "TORTA", "PORTA"],
  sources: "Fonti delle parole e licenze",
  homework: "Compiti",
  classes: "Classi",
  classesNote: "Le tue parole, come compiti o a lezione.",
  privacy: "Privacy",
  code: "Hai un codice?",
  go: "Vai",
  badCode: "Questo non è un codice: controlla ogni carattere.",
  toPractise: (count) => `${counted(count, "parola", "parole")} da ripassare oggi`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Doedle del giorno",
    wheel: "Ruota del giorno",
    doedle2: "Duo del giorno",
    doedle4: "Quartetto del giorno",
  },
  notes: {
    doedle: "Una parola, cinque tentativi.",
    wheel: "Una frase, gli stessi giri per tutti.",
    doedle2: "Due parole insieme, sette tentativi.",
    doedle4: "Quattro parole insieme, nove tentativi.",
  },
  states: { new: "Da giocare", started: "In corso", won: "Vinto", lost: "Perso" },
  actions: { new: "Gioca", started: "Continua", won: "Risultato", lost: "Risultato" },
  streak: (days) => `Serie: ${counted(days, "giorno", "giorni")}`,
  best: (days) => `Record: ${days}`,
  nextIn: (hours, minutes) => `Nuovi giochi tra ${hours} h ${minutes} min`,
  toLeagues: "Gareggia in una lega",
  archive: "Archivio",
  puzzle: "Gioco",
  archiveNote:
    "Recupera i giorni che hai saltato. Per la serie conta solo una vittoria nel giorno stesso.",
  toToday: "Il gioco di oggi",
  noPuzzle: "Nessun gioco per questa data",
  noPuzzleAdvice: (first) => `Ce n’è uno al giorno, fino a oggi. Il primo ha la data ${first}.`,
  forLeague: (league, puzzle) => `Gioca per ${league}: ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Mese precedente",
  next: "Mese successivo",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Tu",
  friend: "Il tuo rivale",
  challenger: "Sfidante",
  opponent: "Rivale",
  ghost: "Fantasma",
  invites: "ti sfida",
  winners: (name) => ({
    you: "Hai vinto la sfida!",
    ghost: `${name} vince la sfida`,
    draw: "Pareggio!",
  }),
  words: "Parole",
  guesses: "Tentativi",
  time: "Tempo",
  ranking: {
    doedle:
      "Vince chi trova più parole, poi chi le trova in meno tentativi, poi chi ci mette meno.",
    wheel: "Vince chi scopre la frase, poi chi ha più punti, poi chi ha più vite.",
  },
  countsAsDaily: "Vale come gioco del giorno",
  maySolve: "Puoi risolvere la frase",
  reply: "Invia il risultato",
  replyNote: (name) => `Con questo link ${name} vede chi ha vinto.`,
  replyLink: "Link al risultato",
  problems: {
    empty: {
      title: "Qui non c’è nessuna sfida",
      advice:
        "Apri per intero il link che hai ricevuto, oppure finisci una partita e scegli «Condividi» per crearne uno.",
    },
    damaged: {
      title: "Questo link è danneggiato",
      advice: "Forse ne manca un pezzo. Copialo per intero, o fattelo rimandare.",
    },
    newer: {
      title: "Questo link richiede una versione più recente",
      advice: "Vai online, ricarica la pagina e riapri il link.",
    },
  },
  dailyOf: (date) => `Il gioco del ${date}`,
};
