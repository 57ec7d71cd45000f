import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "GIOCA",
  welcome: "Gioca con le tue parole",
  welcomeAdvice:
    "Porta una lista e imparala con Dettato, oppure giocala a Ruota, a Doedle o con tutta la classe.",
  newPack: "Nuovo pacchetto",
  chooseFile: "Scegli o trascina un file",
  fileKinds: `Word, Excel, CSV, testo, Quizlet, Anki, Kahoot, Moodle o JSON, fino a ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "Oppure incolla le parole",
  example:
    "tigre - un grande felino a strisce\nlontra - nuota sul dorso\norso polare - vive tra i ghiacci",
  nothingPasted: "Prima incolla o scrivi qualche parola, oppure scegli un file.",
  preview: "Anteprima",
  name: "Nome del pacchetto",
  back: "Torna ai pacchetti",
  entries: (count) => counted(count, "voce", "voci"),
  words: (count) => counted(count, "parola", "parole"),
  room: "Stanza",
  nothing: "niente da giocare",
  tooMany: "troppe parole",
  suiting:
    "A Doedle e Ruota servono voci brevi, in un alfabeto di cui hanno i tasti. Dettato le accetta tutte.",
  roomLimit: (count) =>
    `Una stanza accetta fino a ${formatNumber(MAX_ROOM_ENTRIES)} parole, e questo pacchetto ne ha ${formatNumber(count)}. Creane uno più piccolo.`,
  notSaved:
    "Il browser non ha salvato il pacchetto. Sparirà quando chiudi la pagina, quindi esportalo subito.",
  edit: "Modifica",
  share: "Condividi",
  export: "Esporta",
  delete: "Elimina",
  deleted: (name) => `Hai eliminato «${isolate(name)}».`,
  undo: "Annulla",
  undone: "Annullato.",
  shareTitle: "Condividi con un link",
  link: "Link al pacchetto",
  linkNote:
    "Il link contiene tutto il pacchetto. Chi lo ha può leggere le parole e salvarne una copia.",
  localLink:
    "Questo link si apre solo su questo computer, perché l’indirizzo è locale. Per gli altri, esporta un file.",
  linkTooLong: "Questo pacchetto è troppo grande per un link. Mandalo come file.",
  download: (format) => `Scarica ${format}`,
  jsonNote: "Tutto il pacchetto, con nome e lingua, da importare in un altro browser.",
  zipNote: "Tutto il pacchetto, compresso perché è molto grande. Importalo senza estrarlo.",
  csvNote:
    "Parole, categorie, indizi e lingua, per un foglio di calcolo. Solo il JSON conserva anche le risposte che hai corretto.",
  beyondLimit: `Questo file supera ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB, quindi si potrà reimportare solo in più parti.`,
  play: "Gioca",
  wholePack: "Tutto il pacchetto",
  assign: "Assegna",
  practise: "Ripassa",
  print: "Stampa",
};

export const print: Translated<typeof en.print> = {
  kind: "Stampa come",
  kinds: { list: "Lista", test: "Verifica con soluzioni", sheet: "Solo verifica" },
  inOrder: "Nell’ordine della lista",
  dictated: "Ometti gli indizi",
  dictatedNote: "Detti tu ogni parola dal foglio delle soluzioni.",
  tooLong: (most) =>
    `Si possono stampare fino a ${formatNumber(most)} voci alla volta. Scegli una categoria nella scheda del pacchetto.`,
  test: "Verifica",
  name: "Nome",
  date: "Data",
  listen: "Ascolta",
  key: (name) => `Soluzioni: ${isolate(name)}`,
  readOut: "Detta ogni parola segnata con un pallino.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Modifica pacchetto",
  rename: "Rinomina",
  addTitle: "Aggiungi una voce",
  add: "Aggiungi",
  added: (word) => `Hai aggiunto ${word}.`,
  notAdded: (word) => `La voce «${isolate(word)}» non è stata aggiunta.`,
  changeTitle: "Modifica la voce",
  change: (word) => `Modifica ${word}`,
  remove: (word) => `Elimina ${word}`,
  save: "Salva",
  saved: "Modifica salvata.",
  discarded: (word) => `Le tue modifiche a «${word}» sono state scartate.`,
  empty: "Questo pacchetto è vuoto",
  emptyAdvice: "Aggiungi una voce per giocarci.",
  missing: "Questo pacchetto non è qui",
  missingAdvice: "È stato eliminato, oppure si trova in un altro browser.",
  deletedElsewhere:
    "È stato eliminato in un’altra scheda. Puoi ripristinarlo, con quello che hai scritto.",
  restore: "Ripristina",
  changedElsewhere: (now) =>
    `In un’altra scheda questa voce è diventata «${isolate(now)}». Salva di nuovo per sostituirla.`,
  problems: {
    "long-hint": `Accorcia l’indizio a ${MAX_HINT_LENGTH} caratteri.`,
    "long-category": `Accorcia la categoria a ${MAX_CATEGORY_LENGTH} caratteri.`,
    full: "Questo pacchetto è pieno. Elimina una voce o crea un altro pacchetto.",
    gone: "Il pacchetto non è più nella memoria di questo browser.",
  },
  mask: "Nascondi la parola nel suo indizio",
  notMasked: "I giocatori vedono l’indizio come l’hai scritto.",
  swapped: "Parole e indizi sono stati scambiati.",
  swappedWithout:
    "Parole e indizi sono stati scambiati. Le risposte che avevi impostato vanno perse, a meno che tu non annulli.",
  languageChanged: "La lingua è stata cambiata.",
  commasChanged: "Ora le virgole hanno lo stesso significato in tutte le voci.",
  alsoIn: "Anche nella categoria",
  wouldLose: (count, entry) =>
    `Non è cambiato nulla: ${counted(count, "voce andrebbe persa,", "voci andrebbero perse, tra cui")} «${isolate(entry)}».`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Non contiene parole. Scegli un altro file o incolla le tue parole.",
    unreadable: "Il file è stato modificato o spostato, oppure è una cartella. Sceglilo di nuovo.",
    "damaged-workbook":
      "Questo documento, file Excel o zip è danneggiato o incompleto. Salvalo di nuovo.",
    "damaged-json": "Questo JSON è troncato, o ha virgole, virgolette o commenti fuori posto.",
    "not-a-pack":
      "Questo JSON non ha un elenco di voci. Esporta di nuovo il pacchetto o incollane le parole.",
    "newer-version":
      "Questo pacchetto viene da un Doedle più recente. Aggiorna l’app o chiedilo in CSV.",
    "too-large": "Supera # MB. Dividi l’elenco in più pacchetti.",
    "unpacks-too-large":
      "Una volta estratto supera # MB. Dividilo, oppure salvalo come CSV o testo semplice.",
    "too-many-entries": "Ha più di # voci. Dividi l’elenco in più pacchetti.",
    "too-many-columns": "Ha più di # colonne. Metti una voce per riga.",
    "damaged-link": "Questo link è troncato o danneggiato. Copialo per intero o chiedi un file.",
    "link-too-long": "Questo link ha più di # caratteri. Chiedi piuttosto un file.",
  },
  foreign: {
    xls: "È un file di Office vecchio o protetto da password. Salvalo come .xlsx o CSV, senza password.",
    numbers: "È un file di Numbers o Pages. Esportalo come .xlsx o CSV.",
    document:
      "Questo tipo di documento non si può leggere. Salvalo come .docx, oppure copia le parole e incollale qui.",
    apkg: "È un pacchetto di Anki. In Anki, esporta le note come testo semplice.",
    pdf: "È un PDF. Copia le parole e incollale qui.",
    image: "È un’immagine. Scrivi le parole a mano.",
    markup: "È una pagina web o un file XML. Copia le parole e incollale qui.",
    archive: "È un archivio compresso. Prima estrailo.",
    binary: "Non è un file di testo. Salva l’elenco come .xlsx o CSV.",
  },
  reasons: {
    duplicate: "Un doppione: il pacchetto ha già questa parola con questo indizio.",
    "no-key": "La tastiera di questa lingua non ha un tasto per #.",
    "nothing-to-guess": "Niente da indovinare: non ha lettere.",
    "too-long": "Troppo lunga: una voce può avere 60 caratteri, o 200 se ha un indizio.",
    garbled: "Le sue lettere sono state rovinate da una codifica sbagliata.",
    title: "Un titolo o una nota.",
    header: "I nomi delle colonne.",
    "other-sheet": "Un altro foglio, che non è stato letto.",
    shortened:
      "È nel pacchetto, ma l’indizio o la categoria superava il limite e ha perso la parte finale.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Un pacchetto condiviso",
  refused: "Lettura non riuscita",
  defaultName: "Le mie parole",
  save: "Salva pacchetto",
  added: (name) => `${name} ora è tra i tuoi pacchetti.`,
  nothingPlayable: "Non c’è ancora niente da giocare. Prova un’altra colonna o un’altra lingua.",
  howRead: "Come è stato letto",
  formats: {
    text: "Testo",
    anki: "Carte di Anki",
    workbook: "Foglio di calcolo",
    json: "JSON",
    document: "Documento Word",
    glossary: "Glossario di Moodle",
  },
  sheet: "Foglio",
  allSheets: "Tutti quelli simili",
  separator: "Separatore",
  separators: {
    ",": "Virgola",
    ";": "Punto e virgola",
    "\t": "Tabulazione",
    "|": "Barra",
    ":": "Due punti",
    " ": "Spazio",
    gap: "Spazio ampio",
    pair: "Parola - indizio",
    bracket: "Parola (indizio)",
    none: "Nessuno",
  },
  header: "La prima riga ha i nomi delle colonne",
  columns: "Colonne",
  column: (number) => `Colonna ${number}`,
  roles: { text: "Parola o frase", category: "Categoria", hint: "Indizio", ignore: "Non usata" },
  entries: "Voci",
  search: "Cerca",
  show: "Mostra",
  filters: { all: "Tutte", unsuited: "Non per tutti i giochi", masked: "Nascoste" },
  noMatch: "Nessuna voce corrisponde. Cambia la ricerca o mostrale tutte.",
  skipped: "Righe saltate",
  skippedRows: (count) =>
    count ? counted(count, "riga saltata", "righe saltate") : "nessuna riga saltata",
  line: (line) => `Riga ${formatNumber(line)}`,
  page: "Pagina",
  previous: "Pagina precedente",
  next: "Pagina successiva",
  shapes: { rows: "Una riga", cells: "Ogni cella", alternate: "Due righe", cards: "Una carta" },
  shape: "Una voce è",
  language: "Lingua delle parole",
  otherSeparator: "O scrivi un separatore",
  skipLines: "Righe da saltare all’inizio",
  encoding: "Codifica",
  swap: "Scambia parole e indizi",
  whichSide: "Quale lato scrivono i giocatori?",
  whichLanguage: "In quale lingua?",
  whereCut: "Dove si divide una riga?",
  cuts: {
    none: "Non si divide",
    alternate: "L’indizio è nella riga successiva",
    rows: "Una riga è una voce",
    cells: "Ogni cella è una voce",
    eachAfter: (separator) => `${separator}: ogni parte è una voce`,
  },
  noHint: (words) => `Senza indizio, forse per una svista: ${words}`,
  notFor: (games) => `Non per ${games}`,
  noHintLeft: "L’indizio svela la parola, quindi i giocatori non lo vedono.",
  unused: (columns) => `Non in uso: ${columns}. Puoi cambiare in «Colonne».`,
  masked: (count) =>
    `${counted(count, "indizio contiene", "indizi contengono")} la propria parola, che nel gioco viene nascosta. Puoi cambiare questa scelta nella voce.`,
  playersSee: (hint) => `I giocatori vedono: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "I giocatori scrivono:",
  or: "o",
  withNote: (note) => `Nota: ${isolate(note)}`,
  mainIsSet:
    "Doedle e Ruota chiedono la prima risposta. In Dettato, e quando si risolve in Ruota, valgono tutte.",
  article: "Articolo",
  main: "Risposta principale",
  other: "Vale anche",
  note: "Nota, che nessuno scrive",
  readAgain: "Rileggi dalla parola",
  whatCommas: (count, entry) =>
    `Che cosa indicano le virgole in «${isolate(entry)}»${count > 1 ? ` e in ${counted(count - 1, "altra voce", "altre voci")}` : ""}?`,
  commasOf: (entry) => `Virgole in ${entry}`,
  commas: { either: "Tutte valide", first: "Solo la prima", whole: "Una frase" },
  commasDiffer: "Se non scegli qui, ogni voce mantiene l’interpretazione mostrata nell’elenco.",
};
