import { MAX_HINT_LENGTH, MAX_ROOM_ENTRIES } from "../../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH, MAX_FILE_BYTES, MEGABYTE } from "../../../packs/limits.ts";
import type * as en from "../en/packs.ts";
import { counted, formatNumber, isolate } from "../format.ts";
import type { Translated } from "../translated.ts";

export const packs: Translated<typeof en.packs> = {
  emblem: "ORD",
  welcome: "Spela med egna ord",
  welcomeAdvice:
    "Ta med en lista och lär dig den i Stava, eller spela den i Hjulet, i Doedle eller med en hel klass.",
  newPack: "Nytt paket",
  chooseFile: "Välj eller släpp en fil",
  fileKinds: `Word, Excel, CSV, text, Quizlet, Anki, Kahoot, Moodle eller JSON, upp till ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB`,
  paste: "Eller klistra in dina ord",
  example: "tiger - en stor randig katt\nutter - simmar på rygg\nröd panda - äter bambu",
  nothingPasted: "Klistra in eller skriv några ord först, eller välj en fil.",
  preview: "Granska",
  name: "Paketets namn",
  back: "Tillbaka till dina paket",
  entries: (count) => counted(count, "post", "poster"),
  words: (count) => `${formatNumber(count)} ord`,
  room: "Rum",
  nothing: "inget att spela",
  tooMany: "för många ord",
  suiting:
    "Doedle och Hjulet behöver korta poster, i ett alfabet som de har tangenter för. I Stava fungerar alla.",
  roomLimit: (count) =>
    `Ett rum tar högst ${formatNumber(MAX_ROOM_ENTRIES)} ord, och paketet har ${formatNumber(count)}. Gör ett mindre paket till rummet.`,
  notSaved:
    "Webbläsaren sparade inte paketet. Det försvinner när du stänger sidan, så exportera det nu.",
  edit: "Redigera",
  share: "Dela",
  export: "Exportera",
  delete: "Radera",
  deleted: (name) => `”${isolate(name)}” har raderats.`,
  undo: "Ångra",
  undone: "Ångrat.",
  shareTitle: "Dela med länk",
  link: "Länk till paketet",
  linkNote: "Länken innehåller hela paketet. Alla som har den kan läsa orden och spara en kopia.",
  localLink:
    "Länken fungerar bara på den här datorn, eftersom adressen är lokal. Exportera en fil till andra.",
  linkTooLong: "Paketet är för stort för en länk. Skicka det som fil i stället.",
  download: (format) => `Ladda ner ${format}`,
  jsonNote: "Hela paketet med namn och språk, att ta in i en annan webbläsare.",
  zipNote: "Hela paketet, zippat eftersom det är så stort. Importera det utan att packa upp det.",
  csvNote:
    "Ord, kategorier, ledtrådar och språket, för ett kalkylprogram. Bara JSON behåller också svaren som du har rättat.",
  beyondLimit: `Filen är större än ${MAX_FILE_BYTES / MEGABYTE}\u00A0MB, så den går bara att importera igen i delar.`,
  play: "Spela",
  wholePack: "Hela paketet",
  assign: "Ge i läxa",
  practise: "Öva",
  print: "Skriv ut",
};

export const print: Translated<typeof en.print> = {
  kind: "Skriv ut som",
  kinds: { list: "Lista", test: "Förhör med facit", sheet: "Bara förhör" },
  inOrder: "I listans ordning",
  dictated: "Utelämna ledtrådarna",
  dictatedNote: "Du läser upp varje ord från facit.",
  tooLong: (most) =>
    `Upp till ${formatNumber(most)} poster kan skrivas ut åt gången. Välj en kategori på paketets kort.`,
  test: "Förhör",
  name: "Namn",
  date: "Datum",
  listen: "Lyssna",
  key: (name) => `Facit: ${isolate(name)}`,
  readOut: "Läs upp varje ord som är markerat med en prick.",
};

export const edit: Translated<typeof en.edit> = {
  title: "Redigera paket",
  rename: "Byt namn",
  addTitle: "Lägg till en post",
  add: "Lägg till",
  added: (word) => `${word} har lagts till.`,
  notAdded: (word) => `”${isolate(word)}” lades inte till.`,
  changeTitle: "Ändra posten",
  change: (word) => `Ändra ${word}`,
  remove: (word) => `Radera ${word}`,
  save: "Spara",
  saved: "Ändrat.",
  discarded: (word) => `Dina ändringar av ”${word}” sparades inte.`,
  empty: "Paketet är tomt",
  emptyAdvice: "Lägg till en post för att spela det.",
  missing: "Paketet finns inte här",
  missingAdvice: "Det har raderats eller finns i en annan webbläsare.",
  deletedElsewhere: "Det raderades i en annan flik. Du kan återställa det, med det du skrev.",
  restore: "Återställ",
  changedElsewhere: (now) =>
    `En annan flik har ändrat det här till ”${isolate(now)}”. Spara igen för att ersätta det.`,
  problems: {
    "long-hint": `Korta ledtråden till ${MAX_HINT_LENGTH} tecken.`,
    "long-category": `Korta kategorin till ${MAX_CATEGORY_LENGTH} tecken.`,
    full: "Paketet är fullt. Radera en post eller börja på ett nytt paket.",
    gone: "Paketet finns inte längre i webbläsarens lagring.",
  },
  mask: "Dölj ordet i ledtråden",
  notMasked: "Spelarna ser ledtråden som du skrev den.",
  swapped: "Ord och ledtrådar har bytt plats.",
  swappedWithout:
    "Ord och ledtrådar har bytt plats. Svaren som du hade angett är borta, om du inte ångrar bytet.",
  languageChanged: "Språket har ändrats.",
  commasChanged: "Kommatecknen tolkas nu likadant i alla poster.",
  alsoIn: "Även i kategorin",
  wouldLose: (count, entry) =>
    `Inget ändrades: ${counted(count, "post", "poster")} skulle försvinna, till exempel ”${isolate(entry)}”.`,
};

export const packFailure: Translated<typeof en.packFailure> = {
  failures: {
    empty: "Det finns inga ord i den. Välj en annan fil eller klistra in dina ord.",
    unreadable: "Filen har ändrats eller flyttats, eller så är det en mapp. Välj den igen.",
    "damaged-workbook":
      "Dokumentet, arbetsboken eller zipfilen är skadad eller ofullständig. Spara filen igen.",
    "damaged-json":
      "JSON-texten är avklippt eller har ett komma, ett citattecken eller en kommentar för mycket.",
    "not-a-pack":
      "JSON-texten har ingen lista med poster. Exportera paketet igen eller klistra in orden.",
    "newer-version": "Paketet kommer från en nyare Doedle. Uppdatera, eller be att få det som CSV.",
    "too-large": "Den är större än # MB. Dela upp listan i flera paket.",
    "unpacks-too-large":
      "Uppackad är den större än # MB. Dela upp den, eller spara den som CSV eller ren text.",
    "too-many-entries": "Den har fler än # poster. Dela upp listan i flera paket.",
    "too-many-columns": "Den har fler än # kolumner. Lägg en post på varje rad.",
    "damaged-link": "Länken är avklippt eller trasig. Kopiera hela, eller be om en fil i stället.",
    "link-too-long": "Länken är längre än # tecken. Be om en fil i stället.",
  },
  foreign: {
    xls: "Det här är en gammal eller lösenordsskyddad Office-fil. Spara den som .xlsx eller CSV, utan lösenord.",
    numbers: "Det här är en Numbers- eller Pages-fil. Exportera den som .xlsx eller CSV.",
    document:
      "Den här sortens dokument går inte att läsa. Spara det som .docx, eller kopiera orden och klistra in dem.",
    apkg: "Det här är ett Anki-paket. Exportera det från Anki som anteckningar i ren text.",
    pdf: "Det här är en pdf. Kopiera orden och klistra in dem i stället.",
    image: "Det här är en bild. Skriv in orden i stället.",
    markup: "Det här är en webbsida eller XML-fil. Kopiera orden och klistra in dem i stället.",
    archive: "Det här är ett komprimerat arkiv. Packa upp det först.",
    binary: "Det här är ingen textfil. Spara listan som .xlsx eller CSV.",
  },
  reasons: {
    duplicate: "En dubblett: ordet finns redan i paketet med samma ledtråd.",
    "no-key": "Det här språkets tangentbord har ingen tangent för #.",
    "nothing-to-guess": "Inget att gissa: den har inga bokstäver.",
    "too-long": "För lång: en post får ha 60 tecken, eller 200 om den har en ledtråd.",
    garbled: "Bokstäverna har förstörts av fel teckenkodning.",
    title: "En rubrik eller anteckning.",
    header: "Kolumnnamn.",
    "other-sheet": "Ett annat blad, som inte lästes.",
    shortened: "Den är med i paketet, men ledtråden eller kategorin var för lång och har kortats.",
  },
};

export const preview: Translated<typeof en.preview> = {
  shared: "Ett delat paket",
  refused: "Det gick inte att läsa",
  defaultName: "Mina ord",
  save: "Spara paket",
  added: (name) => `${name} finns nu bland dina paket.`,
  nothingPlayable: "Det finns inget att spela än. Prova en annan kolumn eller ett annat språk.",
  howRead: "Så lästes det",
  formats: {
    text: "Text",
    anki: "Anki-kort",
    workbook: "Arbetsbok",
    json: "JSON",
    document: "Word-dokument",
    glossary: "Moodle-ordlista",
  },
  sheet: "Blad",
  allSheets: "Alla som ser lika ut",
  separator: "Avgränsare",
  separators: {
    ",": "Komma",
    ";": "Semikolon",
    "\t": "Tabb",
    "|": "Lodstreck",
    ":": "Kolon",
    " ": "Mellanslag",
    gap: "Stort mellanrum",
    pair: "Ord - ledtråd",
    bracket: "Ord (ledtråd)",
    none: "Ingen",
  },
  header: "Första raden är kolumnnamn",
  columns: "Kolumner",
  column: (number) => `Kolumn ${number}`,
  roles: { text: "Ord eller fras", category: "Kategori", hint: "Ledtråd", ignore: "Används inte" },
  entries: "Poster",
  search: "Sök",
  show: "Visa",
  filters: { all: "Alla", unsuited: "Inte för alla spel", masked: "Dolda" },
  noMatch: "Ingen post matchar. Ändra sökningen eller visa alla.",
  skipped: "Överhoppade rader",
  skippedRows: (count) =>
    count ? counted(count, "rad överhoppad", "rader överhoppade") : "inget överhoppat",
  line: (line) => `Rad ${formatNumber(line)}`,
  page: "Sida",
  previous: "Föregående sida",
  next: "Nästa sida",
  shapes: { rows: "En rad", cells: "Varje cell", alternate: "Två rader", cards: "Ett kort" },
  shape: "En post är",
  language: "Ordens språk",
  otherSeparator: "Eller skriv en avgränsare",
  skipLines: "Rader att hoppa över i början",
  encoding: "Teckenkodning",
  swap: "Växla ord och ledtrådar",
  whichSide: "Vilken sida ska spelarna skriva?",
  whichLanguage: "På vilket språk?",
  whereCut: "Var delas en rad?",
  cuts: {
    none: "Ingenstans",
    alternate: "Ledtråden står på nästa rad",
    rows: "En rad är en post",
    cells: "Varje cell är en post",
    eachAfter: (separator) => `${separator}: varje del är en post`,
  },
  noHint: (words) => `Utan ledtråd, kanske av misstag: ${words}`,
  notFor: (games) => `Inte för ${games}`,
  noHintLeft: "Ledtråden avslöjar ordet, så spelarna får ingen.",
  unused: (columns) => `Används inte: ${columns}. Det ändrar du under Kolumner.`,
  masked: (count) =>
    `${counted(count, "ledtråd", "ledtrådar")} innehåller själva ordet, som döljs i spelet. Det kan du ändra i posten.`,
  playersSee: (hint) => `Spelarna ser: ${isolate(hint)}`,
};

export const answers: Translated<typeof en.answers> = {
  typed: "Spelarna skriver:",
  or: "eller",
  withNote: (note) => `Anteckning: ${isolate(note)}`,
  mainIsSet:
    "Doedle och Hjulet frågar efter det första svaret. I Stava, och när man löser i Hjulet, godtas alla.",
  article: "Artikel",
  main: "Huvudsvar",
  other: "Också rätt",
  note: "Anteckning, som ingen skriver",
  readAgain: "Läs dem från ordet igen",
  whatCommas: (count, entry) =>
    `Vad betyder kommatecknen i ”${isolate(entry)}”${count > 1 ? ` och ${counted(count - 1, "post", "poster")} till` : ""}?`,
  commasOf: (entry) => `Kommatecken i ${entry}`,
  commas: { either: "Alla är rätt", first: "Bara första", whole: "En fras" },
  commasDiffer: "Om du inte väljer här behåller varje post den tolkning som visas i listan.",
};
