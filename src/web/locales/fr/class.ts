import type * as en from "../en/class.ts";
import { counted } from "../format.ts";
import type { Translated } from "../translated.ts";

export const classes: Translated<typeof en.classes> = {
  unavailable: "Aucune classe à afficher",
  newClass: "Nouvelle classe",
  intro:
    "Saisis les noms une seule fois. Chaque élève reçoit une carte, et tout ce que tu donnes à la classe va dans un même carnet de notes.",
  name: "Nom de la classe",
  create: "Créer la classe",
  onlyNames: "Seuls les noms sont enregistrés, et personne ne les voit en dehors de la classe.",
  haveCard: "Tu es élève\u00A0?",
  pupilCount: (count) => counted(count, "élève", "élèves"),
  workCount: (count) => counted(count, "travail", "travaux"),
  closed: "fermée",
  lessonIsOpen: "séance en cours",
  setFor: (count) =>
    `Le devoir est donné à ${counted(count, "classe", "classes")}. Il figure sur la page d’accueil de chaque élève et dans chaque carnet de notes.`,
  closedNote:
    "Cette classe est fermée. Elle garde son carnet de notes et n’accepte plus de travaux.",
  parts: { markbook: "Notes", pupils: "Élèves", cards: "Cartes", manage: "Gérer" },
  firstStep:
    "Maintenant, imprime les cartes et distribue-les. Avec la sienne, chaque élève entre sur n’importe quel appareil.",
  setHomework: "Donner un devoir",
  openLesson: "Ouvrir une séance",
  backToLesson: "Retour à la séance",
  whichWords: "Quels mots\u00A0?",
  noPacks:
    "Tu n’as pas encore de pack de mots. Crées-en un avec ta liste, ou prends les mots du jeu.",
  newPack: "Créer un pack de mots",
};

export const list: Translated<typeof en.list> = {
  pupils: "Élèves",
  example: "Un nom par ligne, ou séparés par des virgules",
  file: "Ou prends-les dans un fichier, comme un export de ton école",
  emptyFile: "Ce fichier ne contient aucun nom.",
  copyInstead:
    "Impossible de lire un PDF, une image, une page web ou ce type de document. Copie les noms et colle-les, ou exporte la liste en CSV ou en .xlsx.",
  parting: "Un nouveau nom commence",
  partings: {
    lines: "à chaque ligne",
    signs: "après chaque virgule ou cellule",
    spaces: "après chaque espace",
  },
  read: (count) => `${counted(count, "nom lu", "noms lus")}.`,
  fromColumns: (columns) => `Source\u00A0: ${columns}. Rien d’autre n’est gardé.`,
  twice: (names) =>
    `Plusieurs fois dans la liste\u00A0: ${names}. Chaque entrée reçoit une carte. Si ce sont des enfants différents, ajoute une initiale pour les distinguer.`,
  tooLong: (names) => `Trop long pour un seul nom\u00A0: ${names}`,
};

export const pass: Translated<typeof en.pass> = {
  cannot: "Ce code ne marche pas",
  hello: (name) => `Bonjour, ${name}\u00A0!`,
  namesake: (name) => `${name} utilise déjà cet appareil. C’est toi\u00A0?`,
  teachersDevice:
    "Un professeur utilise cet appareil, et n’importe qui peut y ouvrir ses classes et ses bilans. Donne un autre appareil à l’enfant, ou déconnecte-toi d’abord sous «\u00A0Profil\u00A0».",
  same: "Oui, c’est moi",
  other: "Non, ce n’est pas moi",
  invited: (name) => `Enseigner à la classe ${name}`,
  invitedNote:
    "Tu verras ses élèves, leurs cartes et leurs notes, et tu pourras leur donner du travail.",
  teachesAlready: "Tu enseignes déjà dans cette classe. Envoie ce lien à ton ou ta collègue.",
  ownName: "Ton nom, tel que tes collègues le verront",
  accept: "Rejoindre l’équipe",
};

export const own: Translated<typeof en.own> = {
  hello: (name) => `Bonjour, ${name}\u00A0!`,
  joinLesson: "Rejoindre la séance",
  shutOut: "Ta carte ne marche plus ici. Prends la nouvelle, ou demande à ton professeur.",
  nothingDue: "Tu n’as rien à faire.",
  due: (date) => `Pour le ${date}`,
  dueToday: "Pour aujourd’hui",
  wasDue: (date) => `C’était pour le ${date}`,
  done: "Fait",
  closed: "Fermé",
  lessonOn: (date) => `Séance du ${date}`,
  allWork: (name) => `Tout mon travail en ${name}`,
  notYou: (name) => `Tu n’es pas ${name}\u00A0? Touche ton nom, ou utilise ta carte.`,
  nextScans: (name) => `Tu n’es pas ${name}\u00A0? Scanne ta carte, ou tape son code en dessous.`,
};

export const cards: Translated<typeof en.cards> = {
  title: "Cartes",
  note: "Elles s’impriment à huit par page. Qui a une carte peut travailler sous le nom de l’élève\u00A0: remplace donc toute carte perdue, sous «\u00A0Élèves\u00A0». Sur une tablette partagée, un appui suffit pour passer à n’importe quel élève qui l’a utilisée.",
  which: "Afficher",
  all: "Toutes",
  unused: "Pas encore utilisées",
  howTo: (address) => `Scanne ceci, ou va sur ${address} et tape\u00A0:`,
};

export const register: Translated<typeof en.register> = {
  add: "Ajouter des élèves",
  addNow: "Ajouter à la classe",
  all: "Tout cocher",
  none: "Tout décocher",
  tick: "Coche des élèves pour les changer de classe, les retirer ou leur donner une nouvelle carte.",
  edit: (name) => `Modifier ${name}`,
  cardUnused: "carte pas encore utilisée",
  isHelped: "a une aide",
  hasMoved: "a changé de classe",
  help: (name) => `Pour ${name}, dans tous les devoirs`,
  moreTime: "Plus de temps",
  moreTimeNote: (days) =>
    `${counted(days, "jour", "jours")} de plus avant d’être en retard, et 50\u00A0% de temps en plus au chrono.`,
  replace: "Remplacer la carte",
  replaceNote: (names) =>
    `Pour ${names}\u00A0: l’ancienne carte ne marche plus, ni aucun appareil qui l’a utilisée. Le travail est conservé.`,
  replaceNow: "Oui, remplacer",
  replaced: (names) => `Nouvelle carte pour ${names}. Imprime-la sous «\u00A0Cartes\u00A0».`,
  move: "Changer de classe",
  moveNote: (names) =>
    `Pour ${names}\u00A0: la carte reste valable, et les notes déjà obtenues restent dans ce carnet. Vers quelle classe\u00A0?`,
  noOtherClass: "Tu n’as pas d’autre classe ouverte. Crées-en une d’abord.",
  moved: (names) => `Changement de classe\u00A0: ${names}`,
  removeNote: (names) =>
    `Cela supprime ${names} de la classe, avec toutes les réponses et les notes associées. C’est définitif.`,
  removed: (names) => `Retrait effectué\u00A0: ${names}`,
};

export const manage: Translated<typeof en.manage> = {
  teachers: "Professeurs",
  you: "toi",
  owner: "responsable de la classe",
  addTeacher: "Ajouter un professeur",
  addNote:
    "Un autre professeur peut faire tout ce que tu fais, sauf ajouter des professeurs ou supprimer la classe. Tu pourras ensuite la lui confier.",
  inviteLink: "Lien pour le professeur",
  inviteNote: (days) =>
    `Ne l’envoie qu’à ton ou ta collègue. Il ne sert qu’une fois et expire dans ${counted(days, "jour", "jours")}.`,
  newInvite: "Remplacer le lien",
  handOver: "Confier la classe",
  handOverNote: (name) =>
    `${name} sera responsable de la classe. Tu y restes professeur tant que tu ne la quittes pas.`,
  handOverNow: "Oui, confier",
  removeNote: (name) =>
    `${name} ne verra plus la classe. Si cette personne a une copie des cartes, remplace-les sous «\u00A0Élèves\u00A0».`,
  yearsEnd: "En fin d’année",
  close: "Fermer la classe",
  closeNote: (days) =>
    `Plus aucun travail n’est donné ni rendu, et le carnet de notes reste. Tu peux la rouvrir. Une classe est supprimée ${counted(days, "jour", "jours")} après sa dernière utilisation.`,
  delete: "Supprimer la classe",
  deleteNote:
    "La classe sera supprimée avec tous ses noms, ses devoirs et ses notes. C’est définitif.",
  leave: "Quitter la classe",
  leaveNote: "Tu ne verras plus cette classe. Tout ce que tu y as donné y reste.",
  leaveNow: "Oui, quitter",
};

export const markbook: Translated<typeof en.markbook> = {
  title: "Carnet de notes",
  empty: "Les notes apparaissent ici dès que tu as donné un devoir ou mené une séance.",
  key: "La note est le nombre de réponses justes du premier coup. La moyenne porte sur les travaux terminés. La tendance indique de combien les dernières notes sont meilleures ou moins bonnes que les précédentes.",
  recordKey:
    "La note est la part de mots justes du premier coup, et la courbe montre les notes dans l’ordre. La tendance indique de combien les dernières sont meilleures ou moins bonnes que les précédentes.",
  current: "Devoirs en cours",
  lesson: (name) => `Séance\u00A0: ${name}`,
  average: "Moyenne",
  trend: "Tendance",
  late: "Retards",
  missing: "Non rendus",
  work: "Travail",
  mark: "Note",
  classAverage: "Moyenne de classe",
  states: {
    due: "à faire",
    begun: "en cours",
    unfinished: "inachevé",
    missing: "non rendu",
    partial: "en partie",
    absent: "absence",
  },
  behind: "En difficulté",
  nobodyBehind: "Personne pour le moment.",
  worries: {
    missing: "devoirs récents souvent non rendus",
    below: "notes récentes bien en dessous de celles de la classe",
    falling: "notes en baisse par rapport à la classe",
  },
  hardWords: "Mots que la classe manque souvent",
  hardTimes: (count) => `dans ${counted(count, "travail", "travaux")}`,
  setAgain: "Les redonner",
  isSetAgain: "redonné",
  areSetAgain: "Tous ces mots sont redonnés.",
  againTitle: "Mots à revoir",
  toPractise: "Mots à réviser",
};
