import type * as en from "../en/league.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

/** Agrees with « place », so it needs no player’s gender. */
const nthPlace = (place: number): string => `${place}${place === 1 ? "re" : "e"} place`;

export const league: Translated<typeof en.league> = {
  newLeague: "Créer une ligue",
  intro:
    "Affronte tes amis, ta famille ou tes collègues aux jeux du jour. On s’inscrit une fois, puis les résultats arrivent tout seuls.",
  leagueName: "Nom de la ligue",
  name: "Nom",
  puzzles: "Jeux qui comptent",
  choosePuzzle: "Choisis au moins un jeu.",
  create: "Créer la ligue",
  join: "Rejoindre",
  joinNote: "Désormais, les membres verront ton résultat quand tu termineras l’un de ces jeux.",
  alreadyMember:
    "Déjà membre sur un autre appareil\u00A0? Appuie plutôt là-bas sur «\u00A0Ajouter un appareil\u00A0», sous «\u00A0Profil\u00A0».",
  members: (count) => counted(count, "membre", "membres"),
  unavailable: "Aucune ligue à afficher",
  placeToday: (place, of) => `${nthPlace(place)} sur ${of} aujourd’hui`,
  placeThen: (place, of) => `${nthPlace(place)} sur ${of} ce jour-là`,
  waits:
    "Ton résultat partira dès que cette appli joindra le serveur. Il compte si c’est dans les sept jours.",
  today: "Aujourd’hui",
  dayBefore: "Jour précédent",
  dayAfter: "Jour suivant",
  nobodyYet: "Pas encore de résultats.",
  average: (points) => `Points en moyenne\u00A0: ${points}.`,
  averageGuesses: (guesses) => `Essais en moyenne pour trouver\u00A0: ${guesses}.`,
  yetToPlay: (names) => `On attend encore\u00A0: ${names}`,
  didNotPlay: (names) => `Sans résultat\u00A0: ${names}`,
  showLetters: "Montrer les lettres, et donc la réponse",
  lettersLater:
    "Les lettres s’affichent quand tu as trouvé, ou quand la journée est finie partout.",
  place: "Place",
  averageColumn: "Moy.",
  days: "Jours",
  race: (date) => `La course depuis le ${date}`,
  howPoints: "Le calcul des points",
  pointRules: [
    "Doedle\u00A0: trouver à la dernière ligne rapporte 2 points, et chaque ligne d’avance 1 de plus. Avec plusieurs grilles, c’est le dernier mot qui compte. Un échec rapporte 1 point.",
    "Roue\u00A0: une victoire rapporte 1 point plus les vies restantes, 6 au maximum. Une défaite rapporte 1 point.",
    "Une saison dure un mois civil. Tes trois moins bons jours ne comptent pas\u00A0: un jour de pause ne te met donc pas hors course. À égalité, le plus de jours joués l’emporte, puis le moins d’essais.",
  ],
  winners: "Palmarès",
  invite: "Inviter du monde",
  link: "Lien d’invitation",
  newInvite: "Créer un nouveau lien",
  newInviteNote:
    "L’ancien lien et l’ancien code ne laisseront plus entrer personne. Les membres restent.",
  runBy: (name) => `${name} gère cette ligue.`,
  yourPlace: "Ton inscription",
  otherDevice: "Utiliser sur un autre appareil",
  manage: "Gérer",
  member: "Membre",
  rename: "Renommer",
  passRole: "Confier la ligue",
  passRoleNote: (name) => `${name} gérera la ligue, et tu seras simple membre.`,
  remove: "Retirer",
  removeNote: (name) =>
    `${name} quitte la ligue, et ses résultats sont supprimés. La ligue reçoit un nouveau lien d’invitation, pour que l’ancien ne permette pas de revenir.`,
  leave: "Quitter la ligue",
  leaveNote: "Tes résultats sont supprimés de la ligue. Tes parties restent dans tes stats.",
  founderStays: "Pour partir, confie d’abord la ligue à quelqu’un, sous «\u00A0Gérer\u00A0».",
  delete: "Supprimer la ligue",
  deleteNote:
    "La ligue et tous ses résultats seront supprimés pour tout le monde. C’est définitif.",
  provisional: "provisoire : des résultats peuvent encore arriver",
};
