import type * as en from "../en/homework.ts";
import { counted, plural } from "../format.ts";
import type { Translated } from "../translated.ts";

export const teacher: Translated<typeof en.teacher> = {
  title: "Devoirs",
  assignTitle: "Nouveau devoir",
  intro:
    "Choisis des mots, envoie un lien et vois ce que la classe a manqué. Personne n’a besoin de compte.",
  assignPack: "Avec un pack",
  assignBuiltIn: "Avec les mots du jeu",
  name: "Titre",
  due: "Date limite",
  wordsOf: (count, all) =>
    count === all
      ? `${counted(all, "mot, avec son indice", "mots, chacun avec son indice")} s’il en a un.`
      : `${counted(count, "entrée", "entrées")} sur ${all} ${plural(count, "convient", "conviennent")} à ce jeu.`,
  noClue: (words) => `Se jouent sans indice\u00A0: ${words}`,
  noClueSpoken: (words) =>
    `Les mots sans indice sont lus à voix haute, ou montrés puis cachés sur un appareil sans voix. Ajoute une phrase à ceux qui se prononcent pareil. Sans indice\u00A0: ${words}`,
  leftOut: (game, entries) =>
    `Ces entrées ne conviennent pas à ${game} et sont laissées de côté\u00A0: ${entries}`,
  onlyAGame: (game) =>
    `${game} guide les élèves vers chaque mot, sans demander les accents ni les articles. Pour évaluer l’orthographe, choisis Dictée.`,
  needsPack: (game) =>
    `${game} n’a pas de mots intégrés. Choisis un pack, puis appuie sur «\u00A0En devoir\u00A0».`,
  choosePack: "Choisir un pack",
  forOnePupil: (name) => `Pour ${name} seulement, dans ce devoir`,
  ownDue: "Sa date limite",
  overTime: "Toutes ses notes",
  wordsAreFixed:
    "Modifier le pack ensuite ne change pas le devoir. Tu peux corriger ou retirer un mot dans son bilan.",
  forAnyone: "Sans classe, toute personne qui a le lien peut le faire, sous n’importe quel nom.",
  forClasses: "Il s’affiche sur la page d’accueil de chaque élève et va dans le carnet de notes.",
  classesNote: "Pour les mêmes élèves toute l’année, avec des cartes et un carnet de notes\u00A0:",
  onTheirHomePage: (name) =>
    `Il est sur la page d’accueil de chaque élève de la classe ${name}\u00A0: pas besoin de lien. Personne d’autre n’y a accès.`,
  lessonOn: (date) => `Séance du ${date}`,
  setAsHomework: "Donner ses mots en devoir",
  deleteLessonNote:
    "La séance sera retirée du carnet de notes, avec toutes ses réponses. C’est définitif.",
  excuse: "Noter une absence",
  excuseNote: (name) =>
    `Les réponses données sous le nom ${name} dans cette séance sont effacées, et l’élève n’y reçoit pas de note.`,
  dueStays: (date) => `La date limite reste le ${date}.`,
  mend: (word) => `Corriger ou retirer ${word}`,
  word: "Mot",
  clue: "Indice",
  correctNote:
    "Les réponses données ici sont réévaluées\u00A0: une réponse avec l’ancienne orthographe peut donc perdre son point. Le pack et les mêmes mots donnés à une autre classe ne changent pas.",
  correct: "Enregistrer la correction",
  drop: "Retirer le mot",
  dropNote: (word) =>
    `${word} n’est plus demandé et ne compte plus dans aucune note. C’est définitif.`,
  dropNow: "Oui, retirer",
  tidy: "Fusionner ou retirer",
  tidyNote:
    "Coche deux entrées d’un même enfant pour les fusionner, ou autant que tu veux pour les retirer.",
  merge: "Fusionner",
  mergeNote: (names) =>
    `${names} deviennent une seule personne, sur les deux appareils. Pour chaque mot, la première réponse compte. C’est définitif.`,
  mergeNow: "Oui, fusionner",
  removeSeveralNote: (names) => `Cela supprime ${names} du bilan, avec tous les coups joués.`,
  create: "Créer le devoir",
  forPupils: "Pour tes élèves",
  code: "Code du devoir",
  link: "Lien du devoir",
  done: (count, all) => `${counted(count, "rendu", "rendus")} sur ${all}`,
  closed: "Fermé",
  closedNote:
    "Tant que tu ne le fermes pas, le travail rendu après la date limite est accepté et marqué en retard.",
  copy: "Copier pour une autre classe",
  delete: "Supprimer",
  deleteNote: "Le devoir sera supprimé avec tous ses noms et ses coups. C’est définitif.",
  deleteNow: "Oui, supprimer",
  reset: "Remettre à zéro",
  resetNote: (name) => `${name} repart de zéro\u00A0: tous ses coups dans ce devoir sont effacés.`,
  resetNow: "Oui, effacer",
  remove: "Retirer",
  removeNote: (name) => `${name} disparaît du bilan, et tous ses coups sont effacés.`,
  pastDue: (date) => `Le ${date} est passé\u00A0: tout travail rendu ensuite est marqué en retard.`,
};

export const pupil: Translated<typeof en.pupil> = {
  unavailable: "Aucun devoir à afficher",
  due: (date) => `Pour le ${date}`,
  scanCard: "C’est pour une classe. Scanne ta carte, ou tape son code.",
  otherName: (name) => `Ce nom n’est pas possible ici, alors tu es ${name}.`,
  tellTeacher:
    "Dis à ton professeur que c’est toi. Si tu as commencé sur un autre appareil, ton professeur peut réunir les deux.",
  begun: "Devoirs que tu as commencés",
  teacherSees: "Ton professeur voit tes résultats.",
  next: "Suivant",
  offline: "Pas de connexion. Ton coup est gardé et sera envoyé.",
  notYou: (name) => `Tu n’es pas ${name}\u00A0?`,
  right: (count, all) => `${count} sur ${all} du premier coup`,
  foundInTheEnd: (count, all) => `Au final, tu en as trouvé ${count} sur ${all}.`,
  handedIn: "Ton professeur a reçu ton résultat.",
  handedInLate: "Ton professeur a reçu ton résultat, marqué en retard.",
  wasClosed: "Ce devoir est fermé.",
  timed: (minutes) =>
    `Tu as ${counted(minutes, "minute", "minutes")} pour tous les mots, dès que tu appuies sur «\u00A0Démarrer\u00A0».`,
};

export const report: Translated<typeof en.report> = {
  title: "Bilan",
  none: "Aucun bilan à afficher",
  words: "Mots, les plus durs d’abord",
  noWords: "Chaque mot s’affiche ici une fois terminé.",
  missedBy: (count, all) => `manqué par ${count} sur ${all}`,
  foundBy: (count) => `dont ${count} qui ${plural(count, "l’a", "l’ont")} trouvé ensuite`,
  countsFirstTries: {
    rows: "Un mot compte comme manqué s’il n’a pas été trouvé dès la première ligne.",
    mistakes:
      "Une énigme compte comme manquée sauf si elle a été résolue sans mauvaise lettre ni mauvais essai.",
    tries: "Un mot compte comme manqué si la première réponse n’était pas juste.",
  },
  wrongAnswers: (list) => `Erreurs au premier essai\u00A0: ${list}`,
  slips: { accent: "accent", article: "article", case: "majuscules" },
  hiddenWord: (number) => `Mot ${number}`,
  youPlayed:
    "Tu as joué aussi, donc les mots que tu n’as pas trouvés sont cachés. Tu pourras les afficher à la fin du match.",
  playMissed: "Jouer les plus manqués",
  assignMissed: "Les donner en devoir",
  mostMissedOf: (name) => `Les plus manqués\u00A0: ${name}`,
  pupils: "Élèves",
  pupil: "Élève",
  state: "État",
  states: { "not-begun": "à faire", begun: "en cours", done: "rendu", absent: "absence" },
  late: "en retard",
  adapted: "mots demandés autrement",
  notBegunCount: (count) => `Pas commencé\u00A0: ${count}`,
  nobodyYet: "Les élèves apparaissent ici dès qu’ils commencent.",
  noBoards: "Aucun mot n’a encore été joué.",
  firstTry: "Justes du premier coup",
  inTheEnd: "Trouvés au final",
  columns: { right: "Justes", outOf: "Sur", perCent: "Pourcentage", finishedAt: "Terminé le" },
  cells: { right: "juste du premier coup", missed: "non trouvé" },
  foundLater: "trouvé au final",
  missed: "manqué",
  notReached: "pas atteint",
  foundWith: {
    rows: (count) => `trouvé en ${counted(count, "ligne", "lignes")}`,
    mistakes: (count) => `trouvé avec ${counted(count, "erreur", "erreurs")}`,
    tries: (count) => `juste à l’essai ${count}`,
  },
  print: "Imprimer",
};

export const practice: Translated<typeof en.practice> = {
  title: "Révision",
  game: "Réviser avec",
  misses: "Réviser mes erreurs",
  missesOf: (name) => `Erreurs\u00A0: ${name}`,
  left: (count) => `Encore ${count}`,
  doneForToday: "Fini pour aujourd’hui",
  known: (count, all) => `${count} acquis sur ${all}`,
  comesBack: (date) => `Le prochain mot revient le ${date}.`,
  more: (count) => `Apprendre ${counted(count, "nouveau mot", "nouveaux mots")}`,
};

export const privacy: Translated<typeof en.privacy> = {
  title: "Confidentialité",
  heading: "Ce que sait ce serveur",
  what: "Ce qui est enregistré",
  stored:
    "Pour les devoirs et les salons\u00A0: les mots, le nom donné par chaque joueur, et chaque coup avec son heure.",
  person:
    "Pour toi, dès que tu joues ou que tu crées quelque chose\u00A0: ton nom, tes packs de mots, tes parties, tes révisions et tes réglages, et pour chacun de tes appareils, son type de navigateur et les jours où il s’est connecté.",
  notStored:
    "Il n’y a ni comptes, ni adresses e-mail, ni tiers, et les adresses réseau ne sont pas enregistrées. Un seul cookie permet à ce serveur de reconnaître ton appareil, et il ne sert à rien d’autre.",
  ownReaders:
    "Tes packs, tes parties et tes révisions ne s’affichent que sur tes propres appareils.",
  personKept: (days) =>
    `Ton profil et toutes tes données sont supprimés ${counted(days, "jour", "jours")} après ta dernière visite.`,
  ownRemoval:
    "Sous «\u00A0Profil\u00A0», tu peux garder tes données sur ton appareil seulement, déconnecter un appareil ou supprimer tout ce qui te concerne.",
  noServer:
    "Cette copie fonctionne sans serveur. Tes parties et tout ce que tu crées restent dans ton navigateur.",
  who: "Qui y a accès",
  readers:
    "Le professeur voit les résultats de son devoir, et chaque élève voit les siens. Toute personne qui a le code d’un salon en voit les noms et les scores. La personne qui gère le serveur peut lire sa base de données.",
  howLong: "Pour combien de temps",
  kept: (homework, rooms) =>
    `Un devoir est supprimé ${counted(homework, "jour", "jours")} après sa date limite, ou après son dernier coup s’il est plus tardif. Un salon est supprimé ${counted(rooms, "jour", "jours")} après avoir été ouvert pour la dernière fois.`,
  leagues:
    "Une ligue enregistre le nom de chaque membre et ses essais aux jeux du jour, que seuls ses membres voient. Si tu la quittes, tes résultats sont supprimés. Une ligue est supprimée par la personne qui la gère, ou un an après sa dernière utilisation.",
  rated:
    "Les matchs classés enregistrent ton nom, ta cote et ton bilan contre chaque adversaire, tant que ton profil est conservé. Tes adversaires et toute personne qui a le lien d’une arène voient ton nom, et le classement ne l’affiche que si tu le choisis. Une arène est supprimée par la personne qui l’a créée, ou un an après sa dernière édition.",
  classStored:
    "Une classe enregistre les noms de ses professeurs et de ses élèves, la carte de chaque élève, les aides qui lui sont accordées, et les réponses aux devoirs et aux séances. D’un fichier contenant une liste de classe, seuls les noms quittent l’appareil du professeur.",
  classReaders:
    "Ses professeurs voient tout cela, mais aucune autre partie des élèves. Chaque élève voit son propre travail et, pendant une séance, les noms et les scores des personnes présentes. Personne d’autre ne voit de nom, sauf pendant les dix minutes où le professeur ouvre la porte d’une séance.",
  classKept: (days) =>
    `Une classe est supprimée ${counted(days, "jour", "jours")} après sa dernière utilisation, ou par son professeur. Retirer un élève efface aussitôt son nom et son travail, et ses coups dans une séance en cours à la fin de celle-ci.`,
  operator: "Qui gère ce serveur",
  unjoined:
    "Ce que personne n’a rejoint ni joué est supprimé plus tôt\u00A0: un salon, un devoir ou une arène après une semaine, une ligue après un mois et une classe après quatre mois.",
  howToRemove: "Comment l’effacer",
  removal:
    "Pour un devoir que tu as rendu, demande au professeur. Retirer un élève efface aussitôt ses coups, et supprimer le devoir efface tout, noms compris. Les sauvegardes relèvent de la personne qui gère le serveur.",
};
