import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "WORTE",
  welcome: "Spiel mit eigenen Wörtern",
  welcomeAdvice:
    "Bring eine Liste mit und lerne sie im Diktat, oder spiel sie im Rad, in Doedle oder mit der ganzen Klasse.",
  newPack: "Neues Paket",
  chooseFile: "Datei wählen oder ablegen",
  fileKinds: `Word, Excel, CSV, Text, Quizlet, Anki, Kahoot, Moodle oder JSON, bis ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "Oder füge deine Wörter ein",
  example: "Tiger - gestreifte Katze\nOtter - schwimmt gern\nEisbär - lebt am Nordpol",
  nothingPasted: "Gib zuerst ein paar Wörter ein oder wähle eine Datei.",
  preview: "Vorschau",
  name: "Name des Pakets",
  back: "Zurück zu deinen Paketen",
  entries: (count) => counted(count, "Eintrag", "Einträge"),
  words: (count) => counted(count, "Wort", "Wörter"),
  room: "Raum",
  nothing: "nichts zu spielen",
  tooMany: "zu viele Wörter",
  suiting:
    "Doedle und Rad brauchen kurze Einträge in einem Alphabet, für das sie Tasten haben. Diktat nimmt alle.",
  roomLimit: (count) =>
    `Ein Raum nimmt bis zu ${formatNumber(MAX_ROOM_ENTRIES)} Wörter, dieses Paket hat ${formatNumber(count)}. Lege dafür ein kleineres an.`,
  notSaved:
    "Dieser Browser hat das Paket nicht gespeichert. Es bleibt nur, bis du die Seite schließt. Exportiere es jetzt.",
  edit: "Ändern",
  share: "Teilen",
  export: "Export",
  delete: "Löschen",
  deleted: (name) => `„${isolate(name)}“ gelöscht.`,
  undo: "Rückgängig",
  undone: "Rückgängig gemacht.",
  shareTitle: "Per Link teilen",
  link: "Link zum Paket",
  linkNote:
    "Der Link enthält das ganze Paket. Wer ihn hat, kann die Wörter lesen und eine Kopie speichern.",
  localLink:
    "Dieser Link öffnet sich nur auf diesem Computer, weil die Adresse lokal ist. Exportiere für andere eine Datei.",
  linkTooLong: "Dieses Paket ist zu groß für einen Link. Verschicke es als Datei.",
  download: (format) => `${format} herunterladen`,
  jsonNote: "Das ganze Paket mit Name und Sprache, für einen anderen Browser.",
  zipNote: "Das ganze Paket, wegen seiner Größe als ZIP. Lies es ein, ohne es zu entpacken.",
  csvNote:
    "Wörter, Kategorien, Hinweise und die Sprache, für eine Tabellenkalkulation. Nur JSON behält auch die Antworten, die du korrigiert hast.",
  beyondLimit: `Diese Datei ist größer als ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB und lässt sich nur in Teilen wieder einlesen.`,
  play: "Spielen",
  wholePack: "Das ganze Paket",
  assign: "Aufgeben",
  practise: "Üben",
  print: "Drucken",
};

export const print: Translated<typeof en.print> = {
  kind: "Drucken als",
  kinds: { list: "Liste", test: "Test mit Lösungen", sheet: "Nur Test" },
  inOrder: "In der Reihenfolge der Liste",
  dictated: "Hinweise weglassen",
  dictatedNote: "Du liest jedes Wort vom Lösungsblatt vor.",
  tooLong: (most) =>
    `Bis zu ${formatNumber(most)} Einträge lassen sich auf einmal drucken. Wähle auf der Karte des Pakets eine Kategorie.`,
  test: "Test",
  name: "Name",
  date: "Datum",
  listen: "Hör zu",
  key: (name) => `Lösungen: ${isolate(name)}`,
  readOut: "Lies jedes Wort vor, das mit einem Punkt markiert ist.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Paket ändern",
  rename: "Umbenennen",
  addTitle: "Neuer Eintrag",
  add: "Hinzufügen",
  added: (word) => `${word} hinzugefügt.`,
  notAdded: (word) => `„${isolate(word)}“ wurde nicht hinzugefügt.`,
  changeTitle: "Eintrag ändern",
  change: (word) => `${word} ändern`,
  remove: (word) => `${word} löschen`,
  save: "Speichern",
  saved: "Geändert.",
  discarded: (word) => `Deine Änderungen an „${word}“ wurden verworfen.`,
  empty: "Dieses Paket ist leer",
  emptyAdvice: "Füge einen Eintrag hinzu, um es zu spielen.",
  missing: "Dieses Paket ist nicht hier",
  missingAdvice: "Es wurde gelöscht oder liegt in einem anderen Browser.",
  deletedElsewhere:
    "Es wurde in einem anderen Tab gelöscht. Du kannst es samt deinen Eingaben zurückholen.",
  restore: "Zurückholen",
  changedElsewhere: (now) =>
    `Ein anderer Tab hat daraus „${isolate(now)}“ gemacht. Speichere noch einmal, um das zu ersetzen.`,
  problems: {
    "long-hint": `Kürze den Hinweis auf ${MAX_HINT_LENGTH} Zeichen.`,
    "long-category": `Kürze die Kategorie auf ${MAX_CATEGORY_LENGTH} Zeichen.`,
    full: "Dieses Paket ist voll. Lösche einen Eintrag oder lege ein neues Paket an.",
    gone: "Das Paket ist nicht mehr im Speicher dieses Browsers.",
  },
  mask: "Das Wort im Hinweis verdecken",
  notMasked: "Alle sehen den Hinweis so, wie du ihn geschrieben hast.",
  swapped: "Wörter und Hinweise sind getauscht.",
  swappedWithout:
    "Wörter und Hinweise sind getauscht. Deine festgelegten Antworten sind weg, außer du machst das rückgängig.",
  languageChanged: "Die Sprache wurde geändert.",
  commasChanged: "Die Kommas werden jetzt in allen Einträgen gleich gelesen.",
  alsoIn: "Auch in der Kategorie",
  wouldLose: (count, entry) =>
    `Nichts wurde geändert: ${counted(count, "Eintrag ginge", "Einträge gingen")} verloren, etwa „${isolate(entry)}“.`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Darin stehen keine Wörter. Wähle eine andere Datei oder füge deine Wörter ein.",
    unreadable: "Die Datei wurde geändert oder verschoben oder ist ein Ordner. Wähle sie neu.",
    "damaged-workbook":
      "Das Dokument, die Arbeitsmappe oder die ZIP-Datei ist beschädigt oder unvollständig. Speichere die Datei neu.",
    "damaged-json":
      "Dieses JSON ist abgeschnitten, oder ein Komma, Anführungszeichen oder Kommentar stört.",
    "not-a-pack":
      "Dieses JSON hat keine Einträge. Exportiere das Paket neu oder füge die Wörter ein.",
    "newer-version": "Das Paket stammt aus einem neueren Doedle. Aktualisiere oder bitte um CSV.",
    "too-large": "Das sind mehr als # MB. Teile die Liste auf mehrere Pakete auf.",
    "unpacks-too-large":
      "Entpackt sind das mehr als # MB. Teile die Datei auf oder speichere sie als CSV oder reinen Text.",
    "too-many-entries": "Das sind mehr als # Einträge. Teile die Liste auf mehrere Pakete auf.",
    "too-many-columns": "Das sind mehr als # Spalten. Schreibe einen Eintrag in jede Zeile.",
    "damaged-link":
      "Der Link ist abgeschnitten oder beschädigt. Kopiere ihn ganz oder bitte um eine Datei.",
    "link-too-long": "Der Link hat mehr als # Zeichen. Bitte um eine Datei.",
  },
  foreign: {
    xls: "Das ist eine alte oder geschützte Office-Datei. Speichere sie ohne Passwort als .xlsx oder CSV.",
    numbers: "Das ist eine Numbers- oder Pages-Datei. Exportiere sie als .xlsx oder CSV.",
    document:
      "Diese Art von Dokument lässt sich nicht lesen. Speichere es als .docx oder kopiere die Wörter und füge sie ein.",
    apkg: "Das ist ein Anki-Paket. Exportiere die Notizen in Anki als Text (.txt).",
    pdf: "Das ist ein PDF. Kopiere die Wörter und füge sie ein.",
    image: "Das ist ein Bild. Tippe die Wörter ab.",
    markup: "Das ist eine Webseite oder XML-Datei. Kopiere die Wörter und füge sie ein.",
    archive: "Das ist ein gepacktes Archiv. Entpacke es zuerst.",
    binary: "Das ist keine Textdatei. Speichere die Liste als .xlsx oder CSV.",
  },
  reasons: {
    duplicate: "Doppelt: Dieses Wort gibt es mit diesem Hinweis schon.",
    "no-key": "Die Tastatur dieser Sprache hat keine Taste für #.",
    "nothing-to-guess": "Nichts zu raten: Es fehlen Buchstaben.",
    "too-long": "Zu lang: Ein Eintrag darf 60 Zeichen haben, mit Hinweis 200.",
    garbled: "Eine falsche Kodierung hat Buchstaben beschädigt.",
    title: "Ein Titel oder eine Notiz.",
    header: "Spaltennamen.",
    "other-sheet": "Ein anderes Blatt, das nicht gelesen wurde.",
    shortened: "Im Paket, aber Hinweis oder Kategorie waren zu lang und wurden gekürzt.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Ein geteiltes Paket",
  refused: "Das ließ sich nicht lesen",
  defaultName: "Meine Wörter",
  save: "Paket speichern",
  added: (name) => `${name} ist jetzt bei deinen Paketen.`,
  nothingPlayable: "Noch gibt es nichts zu spielen. Versuche eine andere Spalte oder Sprache.",
  howRead: "So wurde gelesen",
  formats: {
    text: "Text",
    anki: "Anki-Karten",
    workbook: "Arbeitsmappe",
    json: "JSON",
    document: "Word-Dokument",
    glossary: "Moodle-Glossar",
  },
  sheet: "Blatt",
  allSheets: "Alle gleichartigen",
  separator: "Trennzeichen",
  separators: {
    ",": "Komma",
    ";": "Semikolon",
    "\t": "Tabulator",
    "|": "Strich (|)",
    ":": "Doppelpunkt",
    " ": "Leerzeichen",
    gap: "Große Lücke",
    pair: "Wort - Hinweis",
    bracket: "Wort (Hinweis)",
    none: "Keines",
  },
  header: "Erste Zeile benennt die Spalten",
  columns: "Spalten",
  column: (number) => `Spalte ${number}`,
  roles: { text: "Wort oder Satz", category: "Kategorie", hint: "Hinweis", ignore: "Ungenutzt" },
  entries: "Einträge",
  search: "Suchen",
  show: "Zeige",
  filters: { all: "Alle", unsuited: "Nicht für alle Spiele", masked: "Verdeckt" },
  noMatch: "Kein Eintrag passt. Ändere die Suche oder zeige alle.",
  skipped: "Ausgelassene Zeilen",
  skippedRows: (count) => `${count ? counted(count, "Zeile", "Zeilen") : "nichts"} ausgelassen`,
  line: (line) => `Zeile ${formatNumber(line)}`,
  page: "Seite",
  previous: "Vorige Seite",
  next: "Nächste Seite",
  shapes: {
    rows: "Eine Zeile",
    cells: "Jede Zelle",
    alternate: "Zwei Zeilen",
    cards: "Eine Karte",
  },
  shape: "Ein Eintrag ist",
  language: "Sprache der Wörter",
  otherSeparator: "Oder eigenes Trennzeichen",
  skipLines: "Zeilen oben überspringen",
  encoding: "Kodierung",
  swap: "Wörter und Hinweise tauschen",
  whichSide: "Welche Seite wird im Spiel getippt?",
  whichLanguage: "In welcher Sprache?",
  whereCut: "Wo wird eine Zeile getrennt?",
  cuts: {
    none: "Nirgends",
    alternate: "Der Hinweis steht in der nächsten Zeile",
    rows: "Eine Zeile ist ein Eintrag",
    cells: "Jede Zelle ist ein Eintrag",
    eachAfter: (separator) => `${separator}: Jeder Teil ist ein Eintrag`,
  },
  noHint: (words) => `Ohne Hinweis, vielleicht aus Versehen: ${words}`,
  notFor: (games) => `Nicht für ${games}`,
  noHintLeft: "Der Hinweis verrät das Wort, darum gibt es im Spiel keinen.",
  unused: (columns) => `Nicht verwendet: ${columns}. Das änderst du unter Spalten.`,
  masked: (count) =>
    `In ${counted(count, "Hinweis", "Hinweisen")} steht das Wort. Im Spiel wird es verdeckt; im Eintrag kannst du das abschalten.`,
  playersSee: (hint) => `Im Spiel: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Zu tippen:",
  or: "oder",
  withNote: (note) => `Notiz: ${isolate(note)}`,
  mainIsSet:
    "Doedle und Rad fragen nach der ersten Antwort. Im Diktat und beim Lösen im Rad gilt jede.",
  article: "Artikel",
  main: "Hauptantwort",
  other: "Auch richtig",
  note: "Notiz, die niemand tippt",
  readAgain: "Neu aus dem Wort lesen",
  whatCommas: (count, entry) =>
    `Was bedeuten die Kommas in „${isolate(entry)}“${count > 1 ? ` und ${counted(count - 1, "weiteren Eintrag", "weiteren Einträgen")}` : ""}?`,
  commasOf: (entry) => `Kommas in ${entry}`,
  commas: { either: "Jedes zählt", first: "Nur das erste", whole: "Ein Ausdruck" },
  commasDiffer:
    "Wählst du hier nichts, bleibt es bei jedem Eintrag bei der Vermutung aus der Liste.",
};
