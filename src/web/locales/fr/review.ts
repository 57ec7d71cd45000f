import type * as en from "../en/review.ts";
import { counted, formatNumber, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const review: Translated<typeof en.review> = {
  word: "Mot",
  thinking: "Analyse de tes essais…",
  noGuesses:
    "Tu n’as fait aucun essai dans cette partie. Joue un mot, et son analyse s’affichera ici.",
  noList:
    "Impossible d’analyser ce mot\u00A0: aucun mot des listes de ce navigateur ne correspond à ses couleurs. Il vient sans doute d’un pack. Tu peux toujours analyser les autres.",
  solvedIn: (rows) => `Trouvé en ${counted(rows, "essai", "essais")}`,
  unsolvedAfter: (rows) => `Pas trouvé en ${counted(rows, "essai", "essais")}`,
  summary: (skill, luck) => `Maîtrise ${skill} sur 100 · ${luck}`,
  figures: (skill, luck) => `Maîtrise ${skill} · ${luck}`,
  hiddenInSolo:
    "Le mot reste caché\u00A0: il n’y a donc ni listes de mots ni suggestions. Pour les voir, active «\u00A0Montrer les mots manqués\u00A0» ci-dessous.",
  hiddenInMatch: "Le mot reste caché\u00A0: il n’y a donc ni listes de mots ni suggestions.",
  wordsLeft: "Mots restants après chaque essai",
  start: "Début",
  narrowed: (before, after) =>
    `${counted(before, "mot", "mots")} avant, ${formatNumber(after)} après`,
  foundAmong: (before) =>
    plural(before, "Le seul mot restant", `Trouvé parmi ${formatNumber(before)} mots`),
  withheld: (count) =>
    `Hors liste\u00A0: ${counted(count, "mot", "mots")} que tu as peut-être ${plural(count, "manqué", "manqués")}, ou que nous ne suggérons jamais.`,
  grades: {
    best: "Parfait",
    excellent: "Excellent",
    great: "Très bon",
    good: "Bon",
    fair: "Moyen",
    weak: "Faible",
  },
  luck: {
    "very-lucky": "Grosse chance",
    lucky: "De la chance",
    average: "Chance moyenne",
    unlucky: "Malchance",
    "very-unlucky": "Grosse malchance",
    none: "Aucun hasard",
  },
  noneBetter: "Aucun mot courant ne faisait mieux.",
  noneFound: "Nous n’avons pas trouvé de meilleur essai.",
  bestGuess: "Meilleur essai\u00A0:",
  bestFound: "Meilleur trouvé\u00A0:",
  reasons: {
    "worst-case": (best, played, few, many) =>
      `${best} laisse au plus ${counted(few, "mot", "mots")}\u00A0; ${played}, jusqu’à ${formatNumber(many)}.`,
    groups: (best, played, many, few) =>
      `${best} répartit les mots restants en ${counted(many, "groupe", "groupes")}\u00A0; ${played}, en ${few} seulement.`,
    "could-win": (best, played) => `${best} pouvait être le bon mot\u00A0; pas ${played}.`,
    later: (best, played) =>
      `Les mots qui restent après ${best} sont plus faciles à distinguer qu’après ${played}.`,
  },
  took: (seconds) => `${seconds} s`,
  timeTaken: "Temps passé",
  tryAgain: "Réessayer à partir d’ici",
  yourGame: "Ta partie",
  solverGame: "La partie du solveur",
  basis: {
    pack: (count) => `Calculé sur ${counted(count, "mot", "mots")} de cette longueur dans le pack.`,
    common: (count) => `Calculé sur ${counted(count, "mot courant", "mots courants")}.`,
    accepted: (count) =>
      `Aucun mot courant ne convient\u00A0: le calcul porte donc sur toute la liste, soit ${counted(count, "mot accepté", "mots acceptés")}.`,
  },
  caveats: {
    hostPack: "Le pack de l’hôte n’est jamais envoyé aux joueurs.",
    challenge: "Un défi ne contient pas la liste d’où viennent ses mots.",
    packGone: "Le pack a changé, ou n’est plus dans ce navigateur.",
  },
  explain: "Que signifient ces chiffres\u00A0?",
  explanations: [
    "La maîtrise juge un essai d’après ce que tu savais en le jouant. À 100, il vaut le meilleur essai que nous avons trouvé\u00A0; à 0, c’est une ligne perdue.",
    "La chance compare les couleurs obtenues à celles que tu aurais pu obtenir. Avec de la chance, il reste moins de mots que d’ordinaire.",
    "«\u00A0Parfait\u00A0» signifie qu’aucun mot courant ne pouvait faire mieux. Tant qu’il reste beaucoup de mots, nous ne testons que les essais prometteurs, d’où la mention «\u00A0meilleur trouvé\u00A0».",
  ],
  wheel: {
    noSpins:
      "Tu n’as pas lancé la roue, donc la chance n’a joué aucun rôle. La prochaine fois, lance-la pour gagner des points.",
    scored: (points, spins) =>
      `${counted(points, "point", "points")} en ${counted(spins, "lancer", "lancers")}`,
    expected: (points) =>
      `Avec des lancers moyens, tes lettres rapporteraient environ ${counted(points, "point", "points")}.`,
    gained: (points) => `La chance t’en a donné ${formatNumber(points)} de plus.`,
    lost: (points) => `La malchance t’en a coûté ${formatNumber(points)}.`,
    even: "La chance n’a rien changé.",
    bySpin: "Score après chaque lancer",
    spin: "Lancer",
    letter: "Lettre",
    attempts: { right: "Énigme résolue", wrong: "Mauvaise réponse" },
  },
};

export const coaching: Translated<typeof en.coaching> = {
  title: (days) => plural(days, "Le dernier jour", `Les ${days} derniers jours`),
  skill: "Maîtrise",
  luck: "Chance",
  scale: "Une maîtrise de 100 égale le solveur. Une chance de 50 est dans la moyenne.",
  working: (count) => `Encore ${counted(count, "partie", "parties")} à analyser…`,
  byDay: "Maîtrise, jour par jour",
  openers: "Tes premiers essais",
  opener: "Mot",
  played: "Joué",
  guesses: "Essais",
};

export const drill: Translated<typeof en.drill> = {
  retryPrompt: "Les mêmes indices, et n’importe quel mot qui y correspond.",
  before: (guess) => `La dernière fois, tu as joué ${guess} ici.`,
  onceMore: "Encore une fois",
  gone: "Aucune position à jouer",
  goneAdvice:
    "Cette partie n’est pas sur cet appareil, ou seul un mot que tu as manqué correspond encore. Un mot manqué reste caché.",
  prompt: (number, of) => `Position ${number} sur ${of}\u00A0: trouve le meilleur essai.`,
  compare: (guess, skill) => `Dans ta partie, tu as joué ${guess}, pour une maîtrise de ${skill}.`,
  next: "Suivant",
  choosing: "Examen de tes parties…",
  empty: "Rien à travailler",
  emptyAdvice:
    "L’exercice reprend les essais les plus faibles de tes propres parties. Joue quelques mots, puis reviens.",
  done: "Exercice du jour terminé",
  score: (today, earlier) => `Maîtrise de ${today} aujourd’hui, et de ${earlier} dans tes parties.`,
  tomorrow:
    "Il y en aura un nouveau demain. Une position revient jusqu’à ce que tu y trouves un très bon essai.",
  earlier: "Avant",
  today: "Aujourd’hui",
};
