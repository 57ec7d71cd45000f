import type * as en from "../en/home.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const home: Translated<typeof en.home> = {
  tagline: "Des jeux de lettres en famille, au bureau ou en classe.",
  doedle: "Enchaîne les mots contre la montre.",
  wheel: "Lance la roue, choisis tes lettres, dévoile l’énigme.",
  waiting: "À faire",
  newToday: "Nouveau aujourd’hui",
  alone: "Jouer en solo",
  together: "Jouer ensemble",
  teach: "Enseigner",
  match: "Match en direct",
  matchNote: "Doedle ou la Roue, de 2 à 1\u00A0000. Un lien suffit.",
  night: "Soirée jeux",
  bots: "Jouer contre des bots",
  findMatch: "Trouver un match",
  ladder: "Classement",
  arenas: "Arènes",
  drill: "Exercice du jour",
  daily: "Jeux du jour",
  leagues: "Ligues",
  me: "Profil",
  stats: "Stats",
  backToRoom: (code) => `Retour au salon ${code}`,
  sample: ["PLUME", "PLACE", "PLAGE"],
  sources: "Sources des mots et licences",
  homework: "Devoirs",
  classes: "Classes",
  classesNote: "Tes propres mots, en devoirs ou en cours.",
  privacy: "Confidentialité",
  code: "Tu as un code\u00A0?",
  go: "OK",
  badCode: "Ce n’est pas un code\u00A0: vérifie chaque caractère.",
  toPractise: (count) => `${counted(count, "mot", "mots")} à réviser aujourd’hui`,
};

export const daily: Translated<typeof en.daily> = {
  names: {
    doedle: "Doedle du jour",
    wheel: "Roue du jour",
    doedle2: "Duo du jour",
    doedle4: "Quatuor du jour",
  },
  notes: {
    doedle: "Un mot, cinq essais.",
    wheel: "Une énigme, mêmes lancers pour tous.",
    doedle2: "Deux mots à la fois, sept essais.",
    doedle4: "Quatre mots à la fois, neuf essais.",
  },
  states: { new: "Pas joué", started: "En cours", won: "Gagné", lost: "Perdu" },
  actions: { new: "Jouer", started: "Continuer", won: "Résultat", lost: "Résultat" },
  streak: (days) => `Série\u00A0: ${counted(days, "jour", "jours")}`,
  best: (days) => `Record\u00A0: ${days}`,
  nextIn: (hours, minutes) => `Nouveaux jeux dans ${hours}\u00A0h ${minutes}\u00A0min`,
  toLeagues: "Se mesurer en ligue",
  archive: "Archives",
  puzzle: "Jeu",
  archiveNote: "Rattrape les jours manqués. Seule une victoire le jour même compte pour la série.",
  toToday: "Le jeu du jour",
  noPuzzle: "Pas de jeu à cette date",
  noPuzzleAdvice: (first) => `Il y en a un par jour, du ${first} à aujourd’hui.`,
  forLeague: (league, puzzle) => `Jouer pour ${league} : ${puzzle}`,
};

export const calendar: Translated<typeof en.calendar> = {
  previous: "Mois précédent",
  next: "Mois suivant",
};

export const challenge: Translated<typeof en.challenge> = {
  you: "Toi",
  friend: "Ton adversaire",
  challenger: "L’auteur du défi",
  opponent: "Son adversaire",
  ghost: "Fantôme",
  invites: "te lance un défi",
  winners: (name) => ({
    you: "Tu remportes le défi\u00A0!",
    ghost: `${name} gagne cette fois`,
    draw: "Égalité\u00A0!",
  }),
  words: "Mots",
  guesses: "Essais",
  time: "Temps",
  ranking: {
    doedle:
      "Pour gagner, il faut le plus de mots, puis le moins d’essais pour les trouver, puis le meilleur temps.",
    wheel:
      "Pour gagner, il faut dévoiler l’énigme, puis avoir le plus de points, puis le plus de vies.",
  },
  countsAsDaily: "Compte comme ton jeu du jour",
  maySolve: "Tu peux résoudre l’énigme",
  reply: "Envoyer ton résultat",
  replyNote: (name) => `Avec ce lien, ${name} saura qui a gagné.`,
  replyLink: "Lien du résultat",
  problems: {
    empty: {
      title: "Pas de défi ici",
      advice:
        "Ouvre en entier le lien que tu as reçu, ou termine une partie et choisis «\u00A0Partager\u00A0» pour en créer un.",
    },
    damaged: {
      title: "Ce lien est endommagé",
      advice: "Il a peut-être été coupé. Copie-le en entier, ou redemande-le.",
    },
    newer: {
      title: "Ce lien demande une version plus récente",
      advice: "Connecte-toi à Internet, recharge la page et rouvre le lien.",
    },
  },
  dailyOf: (date) => `Le jeu du ${date}`,
};
