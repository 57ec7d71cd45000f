import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "WOORD",
  welcome: "Speel met je eigen woorden",
  welcomeAdvice:
    "Neem een lijst mee en leer hem in Dictee, of speel hem in Rad, in Doedle of met de hele klas.",
  newPack: "Nieuw pakket",
  chooseFile: "Kies of sleep een bestand",
  fileKinds: `Word, Excel, CSV, tekst, Quizlet, Anki, Kahoot, Moodle of JSON, tot ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "Of plak je woorden",
  example:
    "tijger - een grote gestreepte kat\notter - zwemt op zijn rug\nwitte haai - heeft scherpe tanden",
  nothingPasted: "Plak of typ eerst wat woorden, of kies een bestand.",
  preview: "Voorbeeld",
  name: "Naam van het pakket",
  back: "Terug naar je pakketten",
  entries: (count) => counted(count, "item", "items"),
  words: (count) => counted(count, "woord", "woorden"),
  room: "Kamer",
  nothing: "niets te spelen",
  tooMany: "te veel woorden",
  suiting:
    "Doedle en Rad hebben korte items nodig, in een alfabet waar ze toetsen voor hebben. In Dictee kan alles.",
  roomLimit: (count) =>
    `In een kamer passen ${formatNumber(MAX_ROOM_ENTRIES)} woorden, en dit pakket heeft er ${formatNumber(count)}. Maak er een kleiner pakket voor.`,
  notSaved:
    "Deze browser heeft het pakket niet opgeslagen. Het verdwijnt als je de pagina sluit, dus exporteer het nu.",
  edit: "Bewerken",
  share: "Delen",
  export: "Exporteren",
  delete: "Verwijderen",
  deleted: (name) => `‘${isolate(name)}’ is verwijderd.`,
  undo: "Herstellen",
  undone: "Hersteld.",
  shareTitle: "Delen met een link",
  link: "Link naar het pakket",
  linkNote:
    "Het hele pakket zit in de link. Wie die heeft, kan de woorden lezen en een kopie opslaan.",
  localLink:
    "Deze link werkt alleen op deze computer, want het adres is lokaal. Exporteer voor anderen een bestand.",
  linkTooLong: "Dit pakket is te groot voor een link. Stuur het als bestand.",
  download: (format) => `Download ${format}`,
  jsonNote: "Het hele pakket met naam en taal, voor een andere browser.",
  zipNote: "Het hele pakket, gezipt omdat het zo groot is. Importeer het zonder het uit te pakken.",
  csvNote:
    "Woorden, categorieën, hints en de taal, voor een spreadsheet. Alleen JSON bewaart ook de antwoorden die je hebt verbeterd.",
  beyondLimit: `Dit bestand is groter dan ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB, dus je kunt het alleen in delen weer importeren.`,
  play: "Spelen",
  wholePack: "Het hele pakket",
  assign: "Opgeven",
  practise: "Oefenen",
  print: "Afdrukken",
};

export const print: Translated<typeof en.print> = {
  kind: "Afdrukken als",
  kinds: { list: "Lijst", test: "Toets met antwoorden", sheet: "Alleen toets" },
  inOrder: "In de volgorde van de lijst",
  dictated: "Hints weglaten",
  dictatedNote: "Je leest elk woord voor van het antwoordblad.",
  tooLong: (most) =>
    `Je kunt tot ${formatNumber(most)} items tegelijk afdrukken. Kies één categorie op de kaart van het pakket.`,
  test: "Toets",
  name: "Naam",
  date: "Datum",
  listen: "Luister",
  key: (name) => `Antwoorden: ${isolate(name)}`,
  readOut: "Lees elk woord met een stip voor.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Pakket bewerken",
  rename: "Hernoemen",
  addTitle: "Item toevoegen",
  add: "Toevoegen",
  added: (word) => `${word} is toegevoegd.`,
  notAdded: (word) => `‘${isolate(word)}’ is niet toegevoegd.`,
  changeTitle: "Item wijzigen",
  change: (word) => `${word} wijzigen`,
  remove: (word) => `${word} verwijderen`,
  save: "Opslaan",
  saved: "Gewijzigd.",
  discarded: (word) => `Je wijzigingen in ‘${word}’ zijn niet opgeslagen.`,
  empty: "Dit pakket is leeg",
  emptyAdvice: "Voeg een item toe om het te spelen.",
  missing: "Dit pakket is er niet",
  missingAdvice: "Het is verwijderd of staat in een andere browser.",
  deletedElsewhere:
    "Het is in een ander tabblad verwijderd. Je kunt het terughalen, met wat je typte.",
  restore: "Terughalen",
  changedElsewhere: (now) =>
    `In een ander tabblad is dit gewijzigd in ‘${isolate(now)}’. Sla opnieuw op om dat te vervangen.`,
  problems: {
    "long-hint": `Kort de hint in tot ${MAX_HINT_LENGTH} tekens.`,
    "long-category": `Kort de categorie in tot ${MAX_CATEGORY_LENGTH} tekens.`,
    full: "Dit pakket is vol. Verwijder een item of begin een nieuw pakket.",
    gone: "Het pakket staat niet meer in de opslag van deze browser.",
  },
  mask: "Verberg het woord in de hint",
  notMasked: "Spelers zien de hint zoals jij hem schreef.",
  swapped: "Woorden en hints zijn omgewisseld.",
  swappedWithout:
    "Woorden en hints zijn omgewisseld. De antwoorden die je had ingesteld zijn weg, tenzij je dit herstelt.",
  languageChanged: "De taal is gewijzigd.",
  commasChanged: "De komma’s worden nu in alle items op dezelfde manier gelezen.",
  alsoIn: "Ook in de categorie",
  wouldLose: (count, entry) =>
    `Er is niets gewijzigd: ${counted(count, "item zou", "items zouden")} verloren gaan, zoals ‘${isolate(entry)}’.`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Er staan geen woorden in. Kies een ander bestand of plak je woorden.",
    unreadable: "Het bestand is gewijzigd of verplaatst, of het is een map. Kies het opnieuw.",
    "damaged-workbook":
      "Dit document, deze werkmap of dit zipbestand is beschadigd of onvolledig. Sla het bestand opnieuw op.",
    "damaged-json":
      "Deze JSON is afgebroken of bevat een verdwaalde komma, aanhalingsteken of opmerking.",
    "not-a-pack":
      "Deze JSON bevat geen lijst met items. Exporteer het pakket opnieuw of plak de woorden.",
    "newer-version":
      "Dit pakket komt uit een nieuwere Doedle. Werk de app bij of vraag om een CSV.",
    "too-large": "Het is groter dan # MB. Verdeel de lijst over meerdere pakketten.",
    "unpacks-too-large":
      "Uitgepakt is het groter dan # MB. Splits het, of sla het op als CSV of platte tekst.",
    "too-many-entries": "Het heeft meer dan # items. Verdeel de lijst over meerdere pakketten.",
    "too-many-columns": "Het heeft meer dan # kolommen. Zet in elke rij één item.",
    "damaged-link":
      "Deze link is afgebroken of beschadigd. Kopieer hem helemaal of vraag om een bestand.",
    "link-too-long": "Deze link is langer dan # tekens. Vraag om een bestand.",
  },
  foreign: {
    xls: "Dit is een oud of beveiligd Office-bestand. Sla het op als .xlsx of CSV, zonder wachtwoord.",
    numbers: "Dit is een bestand van Numbers of Pages. Exporteer het als .xlsx of CSV.",
    document:
      "Dit soort document is niet te lezen. Sla het op als .docx, of kopieer de woorden en plak ze hier.",
    apkg: "Dit is een Anki-pakket. Exporteer het in Anki als notities in platte tekst.",
    pdf: "Dit is een pdf. Kopieer de woorden en plak ze hier.",
    image: "Dit is een afbeelding. Typ de woorden over.",
    markup: "Dit is een webpagina of XML-bestand. Kopieer de woorden en plak ze hier.",
    archive: "Dit is een ingepakt archief. Pak het eerst uit.",
    binary: "Dit is geen tekstbestand. Sla de lijst op als .xlsx of CSV.",
  },
  reasons: {
    duplicate: "Dubbel: dit woord zit al met deze hint in het pakket.",
    "no-key": "Het toetsenbord van deze taal heeft geen toets voor #.",
    "nothing-to-guess": "Niets te raden: er staan geen letters in.",
    "too-long": "Te lang: een item mag 60 tekens hebben, of 200 als het een hint heeft.",
    garbled: "De letters zijn beschadigd door een verkeerde codering.",
    title: "Een titel of opmerking.",
    header: "Kolomnamen.",
    "other-sheet": "Een ander werkblad, dat niet is gelezen.",
    shortened: "Het zit in het pakket, maar de hint of categorie was te lang en is ingekort.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Een gedeeld pakket",
  refused: "Dat was niet te lezen",
  defaultName: "Mijn woorden",
  save: "Pakket opslaan",
  added: (name) => `${name} staat nu bij je pakketten.`,
  nothingPlayable: "Er is nog niets te spelen. Probeer een andere kolom of taal.",
  howRead: "Zo is het gelezen",
  formats: {
    text: "Tekst",
    anki: "Anki-kaarten",
    workbook: "Werkmap",
    json: "JSON",
    document: "Word-document",
    glossary: "Moodle-woordenlijst",
  },
  sheet: "Werkblad",
  allSheets: "Alle gelijksoortige",
  separator: "Scheidingsteken",
  separators: {
    ",": "Komma",
    ";": "Puntkomma",
    "\t": "Tab",
    "|": "Verticale streep",
    ":": "Dubbele punt",
    " ": "Spatie",
    gap: "Brede tussenruimte",
    pair: "Woord - hint",
    bracket: "Woord (hint)",
    none: "Geen",
  },
  header: "Eerste rij bevat kolomnamen",
  columns: "Kolommen",
  column: (number) => `Kolom ${number}`,
  roles: { text: "Woord of zin", category: "Categorie", hint: "Hint", ignore: "Niet gebruikt" },
  entries: "Items",
  search: "Zoeken",
  show: "Toon",
  filters: { all: "Alles", unsuited: "Niet voor elk spel", masked: "Verborgen" },
  noMatch: "Geen item gevonden. Zoek iets anders of toon alles.",
  skipped: "Overgeslagen rijen",
  skippedRows: (count) =>
    count ? `${counted(count, "rij", "rijen")} overgeslagen` : "niets overgeslagen",
  line: (line) => `Regel ${formatNumber(line)}`,
  page: "Pagina",
  previous: "Vorige pagina",
  next: "Volgende pagina",
  shapes: { rows: "Een rij", cells: "Elke cel", alternate: "Twee regels", cards: "Een kaart" },
  shape: "Een item is",
  language: "Taal van de woorden",
  otherSeparator: "Of typ een scheidingsteken",
  skipLines: "Regels bovenaan overslaan",
  encoding: "Codering",
  swap: "Wissel woorden en hints",
  whichSide: "Welke kant typen spelers?",
  whichLanguage: "In welke taal?",
  whereCut: "Waar wordt een regel gesplitst?",
  cuts: {
    none: "Nergens",
    alternate: "De hint staat op de volgende regel",
    rows: "Een rij is een item",
    cells: "Elke cel is een item",
    eachAfter: (separator) => `${separator}: elk deel is een item`,
  },
  noHint: (words) => `Zonder hint, misschien per ongeluk: ${words}`,
  notFor: (games) => `Niet voor ${games}`,
  noHintLeft: "De hint verklapt het woord, dus spelers krijgen er geen.",
  unused: (columns) => `Niet gebruikt: ${columns}. Dat wijzig je onder Kolommen.`,
  masked: (count) =>
    `In ${counted(count, "hint", "hints")} staat het woord zelf. In het spel wordt het verborgen. Dat pas je aan in het item.`,
  playersSee: (hint) => `Spelers zien: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Spelers typen:",
  or: "of",
  withNote: (note) => `Opmerking: ${isolate(note)}`,
  mainIsSet:
    "Doedle en Rad vragen het eerste antwoord. In Dictee en bij oplossen in Rad is elk antwoord goed.",
  article: "Lidwoord",
  main: "Hoofdantwoord",
  other: "Ook goed",
  note: "Opmerking, die niemand typt",
  readAgain: "Opnieuw uit het woord lezen",
  whatCommas: (count, entry) =>
    `Wat betekenen de komma’s in ‘${isolate(entry)}’${count > 1 ? ` en nog ${counted(count - 1, "item", "items")}` : ""}?`,
  commasOf: (entry) => `Komma’s in ${entry}`,
  commas: { either: "Elk is goed", first: "Alleen eerste", whole: "Eén geheel" },
  commasDiffer: "Als je hier niets kiest, houdt elk item de inschatting die in de lijst staat.",
};
