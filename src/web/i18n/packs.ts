import { MAX_ROOM_ENTRIES } from "../../core/words/pack.ts";
import { MAX_FILE_BYTES, MEGABYTE } from "../../packs/limits.ts";
import { counted, defineText, formatNumber } from "./text.ts";

const LIMIT = `${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`;

/** Keeps a right-to-left name from reordering the sentence around it, as `bdi` does in markup. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export const packsText = defineText({
  en: {
    emblem: "WORDS",
    welcome: "Play your own words",
    welcomeAdvice: "Bring a list, and play it in Wheel, in Doedle or with a whole class.",
    newPack: "New pack",
    chooseFile: "Choose or drop a file",
    fileKinds: `Excel, CSV, text, Quizlet, Anki or JSON, up to ${LIMIT}`,
    paste: "Or paste your words",
    example: "tiger - a big striped cat\notter - swims on its back\npolar bear - lives on the ice",
    nothingPasted: "Paste or type some words first, or choose a file.",
    preview: "Preview",
    name: "Name of the pack",
    cancel: "Cancel",
    back: "Back to your packs",
    keptHere: "Packs are kept in this browser only. Export those that you want to keep elsewhere.",
    entries: (count: number) => counted(count, "entry", "entries"),
    words: (count: number) => counted(count, "word", "words"),
    room: "Room",
    nothing: "nothing to play",
    tooMany: "too many words",
    noWords: "Doedle and rooms need single words of 4 to 8 letters, and this pack has none.",
    roomLimit: (count: number) =>
      `A room takes up to ${formatNumber(MAX_ROOM_ENTRIES)} words, and this pack has ${formatNumber(count)}. Make a smaller pack for it.`,
    notSaved:
      "This browser did not save the pack. What you see lasts until you close the page, so export it now.",
    edit: "Edit",
    share: "Share",
    export: "Export",
    delete: "Delete",
    deleted: (name: string) => `Deleted “${isolate(name)}”.`,
    undo: "Undo",
    undone: "Undone.",
    shareTitle: "Share by link",
    link: "Link to the pack",
    linkNote:
      "The link holds the whole pack. Anyone who has it can read the words and save a copy.",
    localLink:
      "This link opens on this computer only, because the address is a local one. For anyone else, export a file.",
    linkTooLong: "This pack is too large for a link. Send it as a file instead.",
    download: (format: string) => `Download ${format}`,
    jsonNote: "The whole pack with its name and language, to bring into another browser.",
    zipNote: "The whole pack, zipped because it is so large. Bring it in without unpacking it.",
    csvNote: "The entries, for Excel or another spreadsheet.",
    beyondLimit: `This file is larger than ${LIMIT}, so it can only be brought back in parts.`,
  },
  de: {
    emblem: "WORTE",
    welcome: "Spiel mit eigenen Wörtern",
    welcomeAdvice:
      "Bring eine Liste mit und spiele sie am Rad, in Doedle oder mit der ganzen Klasse.",
    newPack: "Neues Paket",
    chooseFile: "Datei wählen oder ablegen",
    fileKinds: `Excel, CSV, Text, Quizlet, Anki oder JSON, bis ${LIMIT}`,
    paste: "Oder füge deine Wörter ein",
    example: "Tiger - gestreifte Katze\nOtter - schwimmt gern\nEisbär - lebt am Nordpol",
    nothingPasted: "Gib zuerst ein paar Wörter ein oder wähle eine Datei.",
    preview: "Vorschau",
    name: "Name des Pakets",
    cancel: "Abbrechen",
    back: "Zurück zu deinen Paketen",
    keptHere: "Pakete liegen nur in diesem Browser. Exportiere, was du woanders aufheben willst.",
    entries: (count) => counted(count, "Eintrag", "Einträge"),
    words: (count) => counted(count, "Wort", "Wörter"),
    room: "Raum",
    nothing: "nichts zu spielen",
    tooMany: "zu viele Wörter",
    noWords:
      "Doedle und Räume brauchen einzelne Wörter mit 4 bis 8 Buchstaben. Dieses Paket hat keine.",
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
    csvNote: "Die Einträge, für Excel oder eine andere Tabellenkalkulation.",
    beyondLimit: `Diese Datei ist größer als ${LIMIT} und lässt sich nur in Teilen wieder einlesen.`,
  },
  da: {
    emblem: "ORD",
    welcome: "Spil med dine egne ord",
    welcomeAdvice: "Tag en liste med, og spil den i Hjulet, i Doedle eller med hele klassen.",
    newPack: "Ny pakke",
    chooseFile: "Vælg eller slip en fil",
    fileKinds: `Excel, CSV, tekst, Quizlet, Anki eller JSON, op til ${LIMIT}`,
    paste: "Eller indsæt dine ord",
    example: "tiger - en stor stribet kat\nodder - svømmer på ryggen\nisbjørn - bor i Arktis",
    nothingPasted: "Indsæt eller skriv først nogle ord, eller vælg en fil.",
    preview: "Gennemse",
    name: "Pakkens navn",
    cancel: "Annuller",
    back: "Tilbage til dine pakker",
    keptHere: "Pakker gemmes kun i denne browser. Eksportér dem, du vil gemme andre steder.",
    entries: (count) => counted(count, "opslag", "opslag"),
    words: (count) => counted(count, "ord", "ord"),
    room: "Rum",
    nothing: "intet at spille",
    tooMany: "for mange ord",
    noWords: "Doedle og rum kræver enkelte ord på 4 til 8 bogstaver, og dem har pakken ingen af.",
    roomLimit: (count) =>
      `Et rum tager op til ${formatNumber(MAX_ROOM_ENTRIES)} ord, og pakken har ${formatNumber(count)}. Lav en mindre pakke til det.`,
    notSaved:
      "Browseren gemte ikke pakken. Den findes kun, til du lukker siden, så eksportér den nu.",
    edit: "Rediger",
    share: "Del",
    export: "Eksportér",
    delete: "Slet",
    deleted: (name) => `“${isolate(name)}” er slettet.`,
    undo: "Fortryd",
    undone: "Fortrudt.",
    shareTitle: "Del med et link",
    link: "Link til pakken",
    linkNote: "Linket rummer hele pakken. Alle, der har det, kan læse ordene og gemme en kopi.",
    localLink:
      "Linket virker kun på denne computer, fordi adressen er lokal. Eksportér en fil til andre.",
    linkTooLong: "Pakken er for stor til et link. Send den som en fil i stedet.",
    download: (format) => `Hent ${format}`,
    jsonNote: "Hele pakken med navn og sprog, til brug i en anden browser.",
    zipNote: "Hele pakken, som zip-fil fordi den er så stor. Indlæs den uden at pakke den ud.",
    csvNote: "Opslagene, til Excel eller et andet regneark.",
    beyondLimit: `Filen er større end ${LIMIT}, så den kan kun indlæses igen i flere dele.`,
  },
});
