import type * as en from "../en/results.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const results: Translated<typeof en.results> = {
  endedBy: {
    time: "Temps écoulé\u00A0!",
    words: "C’était le dernier mot\u00A0!",
    player: "Partie terminée",
  },
  gotIt: "Tu as trouvé\u00A0!",
  notThisTime: "Pas cette fois",
  guessed: (count) => plural(count, "mot trouvé", "mots trouvés"),
  inRows: (count) => counted(count, "essai", "essais"),
  missed: "Manqué",
  unfinished: "Pas terminé",
  again: "Rejouer",
  review: "Analyse",
  share: "Partager",
};

export const several: Translated<typeof en.several> = {
  board: (number) => `Grille ${number}`,
  found: "mot trouvé",
  tally: (found, of) => `${counted(found, "trouvé", "trouvés")} sur ${of}.`,
};

export const share: Translated<typeof en.share> = {
  skill: (score) => `Maîtrise ${score}`,
  result: "Ton résultat",
  style: "Afficher en",
  symbols: "Symboles",
  inWords: "Texte",
  send: "Envoyer avec une appli",
  guess: (number) => `Essai ${number}`,
  word: (number) => `Mot ${number}`,
  tally: (spins, found, missed) =>
    `${counted(spins, "lancer", "lancers")}, ${counted(found, "lettre trouvée", "lettres trouvées")}, ${counted(missed, "erreur", "erreurs")}.`,
  challenge: "Défier quelqu’un",
  challengeNote: {
    doedle: "Ton adversaire a les mêmes mots et affronte ton fantôme.",
    wheel: "Ton adversaire a la même énigme et les mêmes lancers, et affronte ton fantôme.",
  },
  name: "Ton nom (facultatif)",
  link: "Lien du défi",
  tooLong:
    "Cette partie est trop longue pour un lien. Fais-en une plus courte pour envoyer un défi.",
  localOnly:
    "Cette adresse ne marche que sur cet ordinateur. Démarre le serveur avec --host 0.0.0.0 pour l’ouvrir à ton réseau.",
};

export const copy: Translated<typeof en.copy> = {
  copy: "Copier",
  copied: "Copié. Colle-le où tu veux.",
  selected:
    "Ce navigateur a refusé la copie. Le texte est sélectionné\u00A0: tu peux le copier toi-même.",
};

export const stats: Translated<typeof en.stats> = {
  game: "Jeu",
  matches: "Matchs",
  empty: "Aucune partie terminée",
  emptyAdvice: "Fais-en une, et tes résultats s’afficheront ici.",
  play: "Jouer",
  filters: {
    source: "Type de partie",
    boards: "Grilles",
    length: "Longueur des mots",
    language: "Langue",
  },
  sources: {
    daily: "Jeux du jour",
    free: "Jeu libre",
    pack: "Packs de mots",
    challenge: "Défis",
  },
  all: "Tout",
  noneFit: "Aucune partie ne correspond à tous ces choix. Remets-en un sur «\u00A0Tout\u00A0».",
  boards: (count) => counted(count, "grille", "grilles"),
  letters: (count) => counted(count, "lettre", "lettres"),
  inPlay: "Parties en cours",
  duels: (name) => ({
    you: `Victoire contre ${name}`,
    ghost: `Défaite contre ${name}`,
    draw: `Égalité avec ${name}`,
  }),
  figures: {
    games: "Parties",
    wins: "Victoires",
    inARow: "Victoires de suite",
    dailyStreak: "Série de jours",
    podiums: "Podiums",
  },
  points: (count) => counted(count, "point", "points"),
  streakOf: (language) => `Langue de la série de jours\u00A0: ${language}.`,
  longest: (count) => `record ${count}`,
  winMeans: {
    doedle:
      "Une victoire, c’est une partie avec un mot trouvé, un jeu du jour réussi ou un défi gagné.",
    wheel: "Une victoire, c’est une énigme dévoilée.",
    match: "Une victoire, c’est une première place.",
  },
  bests: "Tes records",
  noBests: "Gagne une partie avec les mots du jeu pour en établir un.",
  untimed: "Sans chrono",
  highScore: "Meilleur score",
  newBest: "Nouveau record\u00A0!",
  yourBest: (time, words) => `Ton record en ${time}\u00A0: ${words}`,
  yourUntimedBest: (words) => `Ton record sans chrono\u00A0: ${words}`,
  guesses: "Essais par mot",
  livesLeft: "Vies restantes",
  missed: "Manqués",
  calendar: "Calendrier",
  gamesCount: (count) => counted(count, "partie", "parties"),
  trend: "Tendance",
  trendOf: {
    doedle: "Essais par mot trouvé. Moins il y en a, mieux c’est.",
    wheel: "Points par partie.",
    match: "Mots par match.",
  },
  trendTooShort: "Elle apparaît après deux résultats.",
  averages: (count, lately, before) =>
    `Moyenne sur ${plural(count, "la dernière partie", `les ${count} dernières parties`)}\u00A0: ${lately}, contre ${before} avant.`,
  past: "Parties passées",
  newer: "Récentes",
  older: "Anciennes",
  page: (page, of) => `${page} sur ${of}`,
  challenge: "Défi",
  words: (count) => counted(count, "mot", "mots"),
  solvedIn: (rows) => `Trouvé en ${counted(rows, "essai", "essais")}`,
  unsolved: "Pas trouvé",
  wonWith: (points) => `Victoire, score\u00A0: ${points}`,
  lostWith: (points) => `Défaite, score\u00A0: ${points}`,
  place: (place, players) => `Place ${place} sur ${players}`,
  matchNames: { match: "Match de Doedle", "wheel-match": "Match de Roue" },
  matchesOf: "Parties en salon",
  places: "Places",
  lower: "Au-delà",
  noWinner: "Pas de vainqueur",
};

export const backup: Translated<typeof en.backup> = {
  title: "Tes données",
  intro:
    "Exporte tes parties, tes packs de mots et tes réglages pour en garder ta propre copie ou changer de serveur. Un import s’ajoute à ce qui est là, sans rien écraser.",
  export: "Exporter",
  import: "Importer",
  limit: (megabytes) => `Un fichier peut faire jusqu’à ${megabytes}\u00A0Mo.`,
  working: "Un instant…",
  exported: (file) => `Tu trouveras ${file} dans tes téléchargements.`,
  imported: "Import terminé",
  nothingNew: "Le fichier ne contient rien de nouveau.",
  counts: {
    games: "Parties ajoutées",
    packs: "Packs de mots ajoutés",
    settings: "Réglages repris",
    rotation: "Historiques de la Roue fusionnés",
    damaged: "Éléments endommagés mis de côté",
    copies: "Gardés à côté d’une autre version",
    known: "Déjà présents",
    unreadable: "Illisibles et ignorés",
    practice: "Packs avec révisions ajoutées",
  },
  keepFile: "Garde le fichier\u00A0: il contient des éléments qui n’ont pas pu être lus.",
  notSaved:
    "Le stockage est plein ou bloqué\u00A0: une partie des données disparaîtra à la fermeture de la page. Garde le fichier.",
  problems: {
    "too-large": "Ce fichier est trop gros\u00A0: rien n’a été importé.",
    "cut-off": "Cet export est endommagé ou coupé\u00A0: rien n’a été importé. Refais l’export.",
    pack: "C’est un pack de mots. Ouvre-le sous «\u00A0Packs de mots\u00A0».",
    foreign:
      "Ce n’est pas un export de Doedle. Choisis un fichier dont le nom commence par doedle-data.",
    newer:
      "Ce fichier vient d’une version plus récente. Connecte-toi à Internet, recharge la page et réessaie.",
    unread: "Impossible d’ouvrir le fichier. Choisis-le à nouveau.",
  },
  damaged: (count) =>
    `Éléments endommagés\u00A0: ${count}. Ils sont conservés et inclus dans chaque export.`,
  deleteDamaged: "Supprimer ces éléments",
  deleteWarning: "C’est définitif. Exporte d’abord tes données si tu veux les garder.",
  delete: "Supprimer",
};
