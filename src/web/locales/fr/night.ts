import type * as en from "../en/night.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

const letters = (count: number): string => counted(count, "lettre", "lettres");
const points = (count: number): string => counted(count, "point", "points");

export const night: Translated<typeof en.night> = {
  title: "Soirée jeux",
  note: "De courtes manches de Doedle et de Roue, un classement, une couronne. Une fois lancée, la soirée roule toute seule.",
  screenAdvice:
    "Tu as une télé\u00A0? Ouvres-y le grand écran. Sinon, chaque téléphone affiche tout.",
  length: "Durée",
  minutes: (count) => `${count} min`,
  about: (count) => `Environ ${count} minutes`,
  sharing:
    "Quand il faut un appareil par personne, vous jouez ensemble sur celui-ci et marquez les mêmes points.",
  names: {
    doedle: "Doedle",
    turns: "Tour à tour",
    "toss-ups": "Énigmes éclair",
    all: "Simultané",
    guests: "Énigmes maison",
    final: "La finale",
    "shared-final": "La finale",
    "play-off": "Mort subite",
    "shared-play-off": "Mort subite",
  },
  rules: {
    doedle: "Trouve le mot en un minimum d’essais, puis tout le monde verra ce que tu as tenté.",
    turns: "Lance la roue, choisis une lettre par tour, et buzze dès que la moitié est visible.",
    "toss-ups":
      "Les lettres arrivent une à une\u00A0: un seul essai, et plus tu vas vite, plus tu marques.",
    all: "Tout le monde joue la même énigme sur son téléphone, avec cinq vies.",
    guests: "Écris une énigme secrète, et marque si une partie du groupe seulement la trouve.",
    final: "Deux derniers mots de Doedle, et ta place compte double.",
    "shared-final": "Quatre dernières énigmes éclair, et ta place compte double.",
    "play-off": "Égalité en tête\u00A0: la couronne ira à qui trouve le mot en premier.",
    "shared-play-off": "Égalité en tête\u00A0: la couronne ira à qui résout l’énigme en premier.",
  },
  round: (number) => `Manche ${number}`,
  timeLeft: (minutes) => `encore ${minutes} min environ`,
  after: (number) => `Après la manche ${number}`,
  table: "Classement de la soirée",
  gained: (count) => `${points(count)} dans cette manche`,
  climbed: (count) => `gagne ${counted(count, "place", "places")}`,
  fell: (count) => `perd ${counted(count, "place", "places")}`,
  climbs: (name, count) => `${name} gagne ${counted(count, "place", "places")}\u00A0!`,
  leads: (name) => `${name} est en tête`,
  nextUp: (name) => `À suivre\u00A0: ${name}`,
  nextRound: "Tu joues dès la prochaine manche, à égalité avec la dernière place.",
  alongside: "Vous partagez cet appareil\u00A0: jouez cette manche ensemble.",
  drumRoll: "Et la couronne revient à…",
  champion: (name) => `${name} remporte la couronne\u00A0!`,
  champions: (names) => `${names} se partagent la couronne\u00A0!`,
  youAreChampion: "La couronne est à toi\u00A0!",
  noChampion: "Pas de couronne ce soir",
  awards: "Palmarès",
  again: "On remet ça",
  waitForAgain: "Reste ici\u00A0: l’hôte peut lancer une autre soirée.",
  skip: "Passer la manche",
  skipNote: "Elle se termine pour tout le monde et ne compte pas pour la soirée.",
  skipNow: "Oui, passer",
  end: "Finir la soirée",
  toFinal: "Passer à la finale",
  endNote: "Le classement reste tel quel, et la couronne va à qui est en tête.",
};

export const awards: Translated<typeof en.awards> = {
  fewRows: (count) => ["Télépathe", `A trouvé un mot en ${counted(count, "essai", "essais")}`],
  quick: (count) => ["En deux-deux", `A trouvé un mot en ${counted(count, "seconde", "secondes")}`],
  manyRows: (count) => ["Tête de mule", `A trouvé un mot à l’essai numéro ${count}`],
  oneOff: (count) => ["À un cheveu", `A raté le mot d’une lettre ${count} fois`],
  blanks: (count) => [
    "Éminence grise",
    `A fait ${counted(count, "essai", "essais")} sans une seule bonne lettre`,
  ],
  words: (count) => ["Fin limier", `A trouvé ${counted(count, "mot", "mots")}`],
  bigLetter: (count) => ["Le gros lot", `A gagné ${points(count)} avec une seule lettre`],
  tiles: (count) => ["À la lettre", `A retourné ${counted(count, "case", "cases")}`],
  bankrupt: (count) => ["Panier percé", `A perdu ${points(count)} sur Faillite`],
  hidden: (count) => [
    "Œil de lynx",
    `A résolu une énigme éclair avec ${counted(count, "lettre cachée", "lettres cachées")}`,
  ],
  buzz: (count) => ["As du buzzer", `A buzzé et résolu ${counted(count, "énigme", "énigmes")}`],
  author: (count) => [
    "Sphinx de salon",
    `A gagné ${points(count)} avec une énigme qui a divisé la salle`,
  ],
  phrases: (count) => ["Réponse à tout", `A résolu ${counted(count, "énigme", "énigmes")}`],
  moves: (count) => ["Fidèle au poste", `A joué ${counted(count, "coup", "coups")}`],
};

export const party: Translated<typeof en.party> = {
  reveal: "La révélation",
  revealNote:
    "Après chaque mot, on voit les essais de tout le monde. Les mots ratés sont dévoilés.",
  lastCall: "Dernier appel",
  lastCallNote: "Dès que quelqu’un trouve, il reste 45 secondes aux autres, et 25 aux derniers.",
  hurry: "Dernier appel\u00A0!",
  final: "Une finale",
  finalNote: "Le dernier mot compte double.",
  double: "Compte double",
  buzz: "Buzzer",
  buzzNote:
    "Dès que la moitié des lettres est visible, on peut arrêter le jeu pour répondre, une fois par énigme.",
  earlyPays: "Résoudre tôt rapporte",
  earlyPaysNote: "1\u00A0000 points par case encore cachée.",
  oneLetter: "Une lettre par tour",
  oneLetterNote: "La main passe après chaque lettre, pour que tout le monde lance la roue.",

  callOuts: { lucky: "Coup de bol", bold: "Coup d’audace", near: "Presque" },
  callOutNotes: {
    lucky: (name, count) =>
      count === 0
        ? `${name} a trouvé sans connaître une seule lettre`
        : `${name} connaissait ${letters(count)} et a visé juste`,
    bold: (name, count, guess) =>
      `${name} a sacrifié ${counted(count, "case verte", "cases vertes")} pour ${guess}`,
    near: (name, count, guess) =>
      `${name} avait ${counted(count, "lettre bien placée", "lettres bien placées")} avec ${guess}`,
  },
  othersPlay: "Les autres cherchent encore.",

  buzzButton: "Je buzze\u00A0!",
  buzzAs: (name) => `Buzz\u00A0: ${name}`,
  buzzOpen: "À vos buzzers\u00A0!",
  buzzed: (name) => `${name} a buzzé\u00A0!`,
  youBuzzed: "Tu as buzzé. Tape la réponse\u00A0!",
  tossUpWatching: "Les lettres arrivent une à une. Plus tu trouves tôt, plus tu marques.",
  tryAgain: "Pas tout à fait. Encore un essai\u00A0!",

  tooFewGuests: "À moins de trois personnes, nul ne marque avec sa propre énigme.",
  guestsPhrase: "Énigme maison",
  write: "Écris une énigme secrète",
  writeNote: "Tu marques si une partie du groupe seulement la trouve.",
  onPhones: "Tout le monde écrit une énigme secrète sur son téléphone.",
  phrase: "Ta réponse secrète",
  clue: "Un indice",
  send: "Envoyer",
  sent: "C’est envoyé. Tu peux encore changer.",
  sentCount: (count, of) => `Énigmes envoyées\u00A0: ${count} sur ${of}`,
  yours: "C’est la tienne. Garde ton sérieux\u00A0!",
  writtenBy: (name) => `Signée ${name}.`,
  authorScores: (name, count) => `Signée ${name}, qui marque ${points(count)}\u00A0!`,
  veto: "Mettre un veto",
  vetoNote: "L’énigme est écartée sans être dévoilée, et personne ne garde ses points dessus.",
  vetoNow: "Oui, veto",
  vetoed: "L’hôte a mis son veto.",
  refusals: {
    "someone-solves": "Quelqu’un d’autre répond",
    "too-early-to-buzz": "Attends de voir la moitié des lettres",
    "own-turn": "C’est à toi\u00A0: lance ou résous",
    "buzzed-once": "Tu as déjà buzzé sur cette énigme",
    "phrase-too-short": "Il faut au moins 3 lettres.",
    "phrase-too-long": "La réponse peut avoir 60 caractères au plus, et 24 par mot.",
    "phrase-no-key": "Une des lettres n’est pas sur le clavier de ce jeu.",
    "clue-needed": "Donne aussi un indice.",
    "clue-gives-away": "Cet indice vend la mèche. Essaies-en un autre.",
    "clue-too-long": "Un indice peut avoir 80 caractères au plus.",
    rude: "Un des mots est bloqué ici. Essaie autre chose.",
  },

  reactions: "Réactions",
  reactionsNote: "En attendant, on peut envoyer un rire ou un bravo sur le grand écran.",
  reactionNames: { laugh: "Rire", clap: "Bravo", wow: "Waouh", groan: "Aïe", love: "J’adore" },
};
