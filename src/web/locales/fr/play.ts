import type * as en from "../en/play.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const common: Translated<typeof en.common> = {
  wheel: "Roue",
  home: "Accueil",
  back: "Retour",
  help: "Comment jouer",
  settings: "Réglages",
  close: "Fermer",
  cancel: "Annuler",
  loading: "Chargement…",
  stillLoading: "C’est un peu long",
  loadFailed: "Échec du chargement",
  loadAdvice: "Vérifie ta connexion et réessaie. Tes parties sont en sécurité.",
  updatedAdvice: "Doedle a été mis à jour. Réessaie pour charger la nouvelle version.",
  wordsAdvice:
    "Ces mots demandent une connexion la première fois. Réessaie, ou choisis une autre langue ou longueur dans les réglages.",
  retry: "Réessayer",
  notFound: "Il n’y a rien ici",
  notFoundAdvice: "Vérifie le lien, ou choisis un jeu à l’accueil.",
  packEmpty: "Pas de mots pour ce jeu",
  packEmptyAdvice:
    "Ce pack n’est pas dans ce navigateur, ou aucune de ses entrées ne convient à ce jeu.",
  packs: "Packs de mots",
  ownWords: "Mots perso",
  progress: (number, of) => `${number} sur ${of}`,
  points: "Points",
  hint: "Indice",
  keyboard: "Clavier",
  enter: "Entrée",
  backspace: "Effacer la lettre",
  marks: { correct: "bien placée", present: "mal placée", absent: "absente" },
};

export const board: Translated<typeof en.board> = {
  board: "Grille",
  row: (number) => `Ligne ${number}`,
  empty: "vide",
  letters: (count) => counted(count, "lettre", "lettres"),
  timeLeft: "Temps restant",
  secondsLeft: (count) => `Il reste ${counted(count, "seconde", "secondes")}`,
  solved: (word) => `Bravo\u00A0! C’était ${word}.`,
  missed: "Raté\u00A0: plus de lignes.",
  unfinished: "Ce mot est terminé.",
  itWas: (word) => `C’était ${word}.`,
  meaning: "Sens",
  noMeaning: "Ce mot n’a pas de définition dans le dictionnaire.",
  words: (count) => counted(count, "mot", "mots"),
  keepLetter: (letter, position) => `La lettre ${position} doit être un ${letter}`,
  useLetter: (letter, count) =>
    `Ton essai doit contenir ${["un", "deux", "trois"][count - 1] ?? count} ${letter}`,
  refusals: {
    "too-short": "Trop court\u00A0: remplis la ligne",
    "too-long": "Trop de lettres",
    "not-a-word": "Pas dans la liste de mots",
    "already-tried": "Déjà essayé",
    "word-over": "Trop tard\u00A0: ce mot est terminé",
    "game-over": "La partie est finie",
  },
  skip: "Passer",
  skipped: "Mot passé.",
  startsWith: (letter) => `Commence par ${letter}`,
};

export const solo: Translated<typeof en.solo> = {
  begin: (letters) => `Tape un mot de ${counted(letters, "lettre", "lettres")}.`,
  clockWaits: "Le chrono démarre avec toi.",
  guess: (number, of) => `Essai ${number} sur ${of}`,
  finish: "Terminer",
  yourWords: "Tes mots",
  noWordsYet: "Chaque mot trouvé vaut un point, puis un autre arrive.",
};
