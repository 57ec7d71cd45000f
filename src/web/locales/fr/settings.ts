import type * as en from "../en/settings.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const options: Translated<typeof en.options> = {
  game: "Jeu",
  gameLanguage: "Langue des mots",
  countdown: "Chrono",
  minutes: (count) => counted(count, "minute", "minutes"),
  none: "Aucun",
  length: "Longueur des mots",
  boards: "Grilles à la fois",
  houseRules: "Variantes",
  hardMode: "Mode difficile",
  hardModeNote: "Chaque essai doit reprendre les lettres déjà trouvées.",
  showMissed: "Montrer les mots manqués",
  showHints: "Montrer les indices",
  anyGuess: "Accepter toute suite de lettres",
  solving: "Résoudre l’énigme",
  solvingNote: "Au lieu de lancer la roue, donne toute la réponse. Une erreur coûte une vie.",
  nextRun: "Une partie garde ses règles de départ. Les changements valent dès la suivante.",
  finishRun: "Finir la partie",
  categories: "Catégories",
  allCategories: "Toutes",
  nextPhrase: "Une fois la roue lancée, ton choix vaut dès l’énigme suivante.",
  app: "Affichage et son",
  interfaceLanguage: "Langue des menus",
  theme: "Thème",
  themes: { auto: "Auto", light: "Clair", dark: "Sombre" },
  highContrast: "Contraste élevé",
  sound: "Son et vibrations",
  easy: "Mots faciles",
  easyNote: "Des mots qu’on connaît à huit ans.",
  skip: "Permettre de passer un mot",
  skipNote: "Un mot passé compte comme manqué.",
};

export const help: Translated<typeof en.help> = {
  wheel: [
    "Dévoile l’énigme avant de perdre tes cinq vies.",
    "Lance la roue d’un toucher ou avec la barre d’espace, puis choisis une lettre. Chaque fois qu’elle apparaît, elle rapporte la valeur tirée.",
    "Une lettre absente coûte une vie.",
    "«\u00A0Tour bonus\u00A0» te donne une vie, «\u00A0Tour perdu\u00A0» t’en retire une, et «\u00A0Faillite\u00A0» te prend tes points.",
  ],
  doedle: [
    "Devine le mot caché en cinq essais\u00A0: tape un mot et appuie sur Entrée.",
    "Chaque mot trouvé vaut un point, puis un autre arrive, jusqu’à la fin du chrono.",
    "Tu ne vois un mot que si tu le trouves.",
  ],
  match: [
    "Tout le monde cherche les mêmes mots, avec dix lignes par mot. Chaque mot trouvé vaut un point.",
    "Mot après mot\u00A0: la manche s’arrête dès que trois joueurs ont trouvé, ou moins dans un petit salon. Sprint\u00A0: tu avances à ton rythme.",
    "Qui a le plus de mots gagne. Les égalités se règlent en mort subite\u00A0: qui trouve en premier passe devant.",
  ],
  example: { answer: "LIVRE", guess: "TERRE" },
  marks: {
    correct: "À la bonne place.",
    present: "Dans le mot, mais ailleurs.",
    absent: "Pas dans le mot.",
  },
  repeats:
    "Une lettre n’est colorée qu’autant de fois qu’elle figure dans le mot. LIVRE n’a qu’un R et qu’un E, donc TERRE donne\u00A0:",
  houseRules: "Les variantes sont dans les réglages.",
  wheelRoom: [
    "Dévoile les énigmes une à une. Lance la roue, puis choisis une lettre\u00A0: chaque fois qu’elle apparaît, elle rapporte la valeur tirée. Résoudre l’énigme rapporte 1\u00A0000 points de plus.",
    "Tour à tour\u00A0: une mauvaise lettre ou réponse, «\u00A0Tour perdu\u00A0» et «\u00A0Faillite\u00A0» font passer la main. «\u00A0Tour bonus\u00A0» donne un jeton pour la garder une fois.",
    "Simultané\u00A0: tout le monde a la même énigme et les mêmes lancers, et chacun a ses cinq vies.",
    "Qui a le plus de points gagne. Les égalités se règlent en mort subite\u00A0: les lettres apparaissent, et qui trouve en premier passe devant.",
  ],
};
