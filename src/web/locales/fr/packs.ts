import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "MOTS",
  welcome: "Joue avec tes mots",
  welcomeAdvice:
    "Apporte une liste et apprends-la dans Dictée, ou joue-la dans Roue, dans Doedle ou avec toute une classe.",
  newPack: "Nouveau pack",
  chooseFile: "Choisis ou dépose un fichier",
  fileKinds: `Word, Excel, CSV, texte, Quizlet, Anki, Kahoot, Moodle ou JSON, jusqu’à ${MAX_FILE_BYTES / MEGABYTE}\u00A0Mo`,
  paste: "Ou colle tes mots",
  example:
    "tigre - un grand félin rayé\nloutre - nage sur le dos\nours polaire - vit sur la banquise",
  nothingPasted: "Colle ou tape d’abord des mots, ou choisis un fichier.",
  preview: "Aperçu",
  name: "Nom du pack",
  back: "Retour à tes packs",
  entries: (count) => counted(count, "entrée", "entrées"),
  words: (count) => counted(count, "mot", "mots"),
  room: "Salon",
  nothing: "rien à jouer",
  tooMany: "trop de mots",
  suiting:
    "Doedle et Roue demandent des entrées courtes, dans un alphabet dont ils ont les touches. Dictée accepte tout.",
  roomLimit: (count) =>
    `Un salon accepte jusqu’à ${formatNumber(MAX_ROOM_ENTRIES)} mots, et ce pack en a ${formatNumber(count)}. Crée un pack plus petit.`,
  notSaved:
    "Ce navigateur n’a pas enregistré le pack. Il disparaîtra à la fermeture de la page\u00A0: exporte-le maintenant.",
  edit: "Modifier",
  share: "Partager",
  export: "Exporter",
  delete: "Supprimer",
  deleted: (name) => `«\u00A0${isolate(name)}\u00A0» supprimé.`,
  undo: "Annuler",
  undone: "C’est annulé.",
  shareTitle: "Partager par lien",
  link: "Lien du pack",
  linkNote:
    "Le lien contient tout le pack. Quiconque l’a peut lire les mots et en garder une copie.",
  localLink:
    "Ce lien ne s’ouvre que sur cet ordinateur, car l’adresse est locale. Pour les autres, exporte un fichier.",
  linkTooLong: "Ce pack est trop gros pour un lien. Envoie plutôt un fichier.",
  download: (format) => `Télécharger en ${format}`,
  jsonNote: "Tout le pack avec son nom et sa langue, à importer dans un autre navigateur.",
  zipNote: "Tout le pack, compressé à cause de sa taille. Importe-le sans le décompresser.",
  csvNote:
    "Les mots, les catégories, les indices et la langue, pour un tableur. Seul le JSON garde aussi les réponses que tu as corrigées.",
  beyondLimit: `Ce fichier dépasse ${MAX_FILE_BYTES / MEGABYTE}\u00A0Mo\u00A0: il ne pourra être réimporté qu’en plusieurs morceaux.`,
  play: "Jouer",
  wholePack: "Tout le pack",
  assign: "En devoir",
  practise: "Réviser",
  print: "Imprimer",
};

export const print: Translated<typeof en.print> = {
  kind: "À imprimer",
  kinds: { list: "Liste", test: "Test et corrigé", sheet: "Test seul" },
  inOrder: "Dans l’ordre de la liste",
  dictated: "Sans les indices",
  dictatedNote: "Tu dictes chaque mot à partir du corrigé.",
  tooLong: (most) =>
    `On peut imprimer jusqu’à ${formatNumber(most)} entrées à la fois. Choisis une catégorie sur la carte du pack.`,
  test: "Test",
  name: "Nom",
  date: "Date",
  listen: "Écoute",
  key: (name) => `Corrigé\u00A0: ${isolate(name)}`,
  readOut: "Dicte chaque mot marqué d’un point.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Modifier le pack",
  rename: "Renommer",
  addTitle: "Ajouter une entrée",
  add: "Ajouter",
  added: (word) => `Entrée ajoutée\u00A0: ${word}.`,
  notAdded: (word) => `L’entrée «\u00A0${isolate(word)}\u00A0» n’a pas été ajoutée.`,
  changeTitle: "Modifier l’entrée",
  change: (word) => `Modifier ${word}`,
  remove: (word) => `Supprimer ${word}`,
  save: "Enregistrer",
  saved: "C’est modifié.",
  discarded: (word) => `Tes modifications de «\u00A0${word}\u00A0» ont été abandonnées.`,
  empty: "Ce pack est vide",
  emptyAdvice: "Ajoute une entrée pour y jouer.",
  missing: "Ce pack n’est pas ici",
  missingAdvice: "Il a été supprimé, ou il est dans un autre navigateur.",
  deletedElsewhere:
    "Il a été supprimé dans un autre onglet. Tu peux le restaurer, avec ce que tu as tapé.",
  restore: "Restaurer",
  changedElsewhere: (now) =>
    `Dans un autre onglet, cette entrée est devenue «\u00A0${isolate(now)}\u00A0». Enregistre à nouveau pour la remplacer.`,
  problems: {
    "long-hint": `Raccourcis l’indice à ${MAX_HINT_LENGTH} caractères.`,
    "long-category": `Raccourcis la catégorie à ${MAX_CATEGORY_LENGTH} caractères.`,
    full: "Ce pack est plein. Supprime une entrée, ou crée un autre pack.",
    gone: "Le pack n’est plus dans le stockage de ce navigateur.",
  },
  mask: "Masquer le mot dans son indice",
  notMasked: "Les joueurs voient l’indice tel que tu l’as écrit.",
  swapped: "Les mots et les indices ont été inversés.",
  swappedWithout:
    "Les mots et les indices ont été inversés. Les réponses que tu avais définies sont perdues, sauf si tu annules.",
  languageChanged: "La langue a été changée.",
  commasChanged: "Les virgules ont maintenant le même sens dans toutes les entrées.",
  alsoIn: "Aussi dans la catégorie",
  wouldLose: (count, entry) =>
    `Rien n’a changé\u00A0: ${counted(count, "entrée serait perdue,", "entrées seraient perdues, dont")} «\u00A0${isolate(entry)}\u00A0».`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Il n’y a aucun mot dedans. Choisis un autre fichier, ou colle tes mots.",
    unreadable: "Le fichier a été modifié ou déplacé, ou c’est un dossier. Choisis-le à nouveau.",
    "damaged-workbook":
      "Ce document, ce classeur ou ce fichier zip est endommagé ou incomplet. Enregistre-le à nouveau.",
    "damaged-json":
      "Ce JSON est coupé, ou contient une virgule, un guillemet ou un commentaire en trop.",
    "not-a-pack": "Ce JSON n’a pas de liste d’entrées. Réexporte le pack, ou colle ses mots.",
    "newer-version":
      "Ce pack vient d’un Doedle plus récent. Fais la mise à jour, ou demande-le en CSV.",
    "too-large": "Il dépasse #\u00A0Mo. Répartis la liste en plusieurs packs.",
    "unpacks-too-large":
      "Décompressé, il dépasse #\u00A0Mo. Divise-le, ou enregistre-le en CSV ou en texte brut.",
    "too-many-entries": "Il a plus de # entrées. Répartis la liste en plusieurs packs.",
    "too-many-columns": "Il a plus de # colonnes. Mets une entrée par ligne.",
    "damaged-link":
      "Ce lien est coupé ou endommagé. Copie-le en entier, ou demande plutôt un fichier.",
    "link-too-long": "Ce lien dépasse # caractères. Demande plutôt un fichier.",
  },
  foreign: {
    xls: "C’est un fichier Office ancien ou protégé. Enregistre-le en .xlsx ou en CSV, sans mot de passe.",
    numbers: "C’est un fichier Numbers ou Pages. Exporte-le en .xlsx ou en CSV.",
    document:
      "Ce type de document ne peut pas être lu. Enregistre-le en .docx, ou copie ses mots et colle-les ici.",
    apkg: "C’est un paquet Anki. Dans Anki, exporte ses notes en texte brut.",
    pdf: "C’est un PDF. Copie plutôt ses mots et colle-les ici.",
    image: "C’est une image. Tape plutôt ses mots.",
    markup: "C’est une page web ou un fichier XML. Copie plutôt ses mots et colle-les ici.",
    archive: "C’est une archive compressée. Décompresse-la d’abord.",
    binary: "Ce n’est pas un fichier texte. Enregistre la liste en .xlsx ou en CSV.",
  },
  reasons: {
    duplicate: "Doublon\u00A0: le pack a déjà ce mot avec cet indice.",
    "no-key": "Le clavier de cette langue n’a pas de touche pour #.",
    "nothing-to-guess": "Rien à deviner\u00A0: il n’y a aucune lettre.",
    "too-long": "Trop long\u00A0: une entrée peut avoir 60 caractères, ou 200 si elle a un indice.",
    garbled: "Ses lettres ont été abîmées par un mauvais encodage.",
    title: "Un titre ou une note.",
    header: "Les noms des colonnes.",
    "other-sheet": "Une autre feuille, qui n’a pas été lue.",
    shortened:
      "L’entrée est dans le pack, mais son indice ou sa catégorie dépassait la limite et a perdu sa fin.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Un pack partagé",
  refused: "Lecture impossible",
  defaultName: "Mes mots",
  save: "Enregistrer",
  added: (name) => `${name} fait maintenant partie de tes packs.`,
  nothingPlayable: "Il n’y a encore rien à jouer. Essaie une autre colonne ou une autre langue.",
  howRead: "Options de lecture",
  formats: {
    text: "Texte",
    anki: "Cartes Anki",
    workbook: "Classeur",
    json: "JSON",
    document: "Document Word",
    glossary: "Glossaire Moodle",
  },
  sheet: "Feuille",
  allSheets: "Toutes les semblables",
  separator: "Séparateur",
  separators: {
    ",": "Virgule",
    ";": "Point-virgule",
    "\t": "Tabulation",
    "|": "Barre",
    ":": "Deux-points",
    " ": "Espace",
    gap: "Grand espace",
    pair: "Mot - indice",
    bracket: "Mot (indice)",
    none: "Aucun",
  },
  header: "La première ligne nomme les colonnes",
  columns: "Colonnes",
  column: (number) => `Colonne ${number}`,
  roles: { text: "Mot ou expression", category: "Catégorie", hint: "Indice", ignore: "Ignorée" },
  entries: "Entrées",
  search: "Chercher",
  show: "Afficher",
  filters: { all: "Tout", unsuited: "Pas pour tous les jeux", masked: "Masquées" },
  noMatch: "Aucune entrée ne correspond. Change la recherche, ou affiche tout.",
  skipped: "Lignes ignorées",
  skippedRows: (count) =>
    count ? counted(count, "ligne ignorée", "lignes ignorées") : "rien d’ignoré",
  line: (line) => `Ligne ${formatNumber(line)}`,
  page: "Page",
  previous: "Page précédente",
  next: "Page suivante",
  shapes: { rows: "Une ligne", cells: "Une cellule", alternate: "Deux lignes", cards: "Une carte" },
  shape: "Une entrée, c’est",
  language: "Langue des mots",
  otherSeparator: "Ou tape un séparateur",
  skipLines: "Lignes à ignorer au début",
  encoding: "Encodage",
  swap: "Inverser mots et indices",
  whichSide: "Quel côté les joueurs tapent-ils\u00A0?",
  whichLanguage: "Dans quelle langue\u00A0?",
  whereCut: "Où couper les lignes\u00A0?",
  cuts: {
    none: "Nulle part",
    alternate: "L’indice est à la ligne suivante",
    rows: "Une entrée par ligne",
    cells: "Une entrée par cellule",
    eachAfter: (separator) => `${separator}\u00A0: chaque partie est une entrée`,
  },
  noHint: (words) => `Sans indice, peut-être par oubli\u00A0: ${words}`,
  notFor: (games) => `Pas pour ${games}`,
  noHintLeft: "L’indice trahit le mot, donc les joueurs ne le voient pas.",
  unused: (columns) =>
    `Ignoré\u00A0: ${columns}. Tu peux changer cela sous «\u00A0Colonnes\u00A0».`,
  masked: (count) =>
    `${counted(count, "indice contient son", "indices contiennent leur")} mot, qui est masqué en jeu. Tu peux changer cela dans l’entrée.`,
  playersSee: (hint) => `Les joueurs voient\u00A0: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Les joueurs tapent\u00A0:",
  or: "ou",
  withNote: (note) => `Note\u00A0: ${isolate(note)}`,
  mainIsSet:
    "Doedle et Roue demandent la première réponse. Dans Dictée, et pour résoudre dans Roue, toutes sont acceptées.",
  article: "Article",
  main: "Réponse principale",
  other: "Aussi acceptée",
  note: "Note, que personne ne tape",
  readAgain: "Relire à partir du mot",
  whatCommas: (count, entry) =>
    `Que signifient les virgules dans «\u00A0${isolate(entry)}\u00A0»${count > 1 ? ` et ${counted(count - 1, "autre entrée", "autres entrées")}` : ""}\u00A0?`,
  commasOf: (entry) => `Virgules dans ${entry}`,
  commas: { either: "Au choix", first: "Le 1er seul", whole: "Un tout" },
  commasDiffer:
    "Si tu ne choisis pas ici, chaque entrée garde l’interprétation affichée dans la liste.",
};
