import { defineText } from "./text.ts";

export const backupText = defineText({
  en: {
    title: "Your data",
    intro:
      "Your games, word packs and settings are in this browser only. Export them to keep a copy or to move to another device. An import adds to what is here and overwrites nothing.",
    export: "Export",
    import: "Import",
    limit: (megabytes: number) => `A file may have up to ${megabytes} MB.`,
    working: "Working…",
    exported: (file: string) => `Look for ${file} in your downloads.`,
    imported: "Import finished",
    nothingNew: "The file holds nothing new.",
    counts: {
      games: "Games added",
      packs: "Word packs added",
      settings: "Settings taken over",
      wheel: "Wheel histories joined",
      damaged: "Damaged records set aside",
      copies: "Kept beside a different version",
      known: "Already here",
      unreadable: "Unreadable and left out",
    },
    keepFile: "Keep the file: it holds records that could not be read.",
    notSaved:
      "Storage is full or blocked, so some of this lasts only until you close the page. Keep the file.",
    problems: {
      "too-large": "This file is too large, so nothing was imported.",
      "cut-off": "This export is damaged or cut off, so nothing was imported. Export it again.",
      pack: "This is a word pack. Open it under Word packs.",
      foreign: "This is not a Doedle export. Choose a file whose name starts with doedle-data.",
      newer:
        "A newer version made this file. Go online, close all tabs of this app, and try again.",
      unread: "The file could not be opened. Choose it again.",
    },
    damaged: (count: number) =>
      `Damaged records: ${count}. They are kept, and go into every export.`,
    deleteDamaged: "Delete damaged records",
    deleteWarning: "This cannot be undone. Export your data first if you want to keep them.",
    delete: "Delete",
  },
  de: {
    title: "Deine Daten",
    intro:
      "Deine Spiele, Wortpakete und Einstellungen liegen nur in diesem Browser. Exportiere sie als Sicherung oder für ein anderes Gerät. Ein Import ergänzt sie und überschreibt nichts.",
    export: "Exportieren",
    import: "Importieren",
    limit: (megabytes) => `Eine Datei darf bis zu ${megabytes} MB groß sein.`,
    working: "Einen Moment …",
    exported: (file) => `Du findest ${file} in deinen Downloads.`,
    imported: "Import abgeschlossen",
    nothingNew: "Die Datei enthält nichts Neues.",
    counts: {
      games: "Neue Spiele",
      packs: "Neue Wortpakete",
      settings: "Übernommene Einstellungen",
      wheel: "Ergänzte Rad-Verläufe",
      damaged: "Beschädigt, aber aufbewahrt",
      copies: "Neben einer anderen Fassung behalten",
      known: "Schon vorhanden",
      unreadable: "Unlesbar und ausgelassen",
    },
    keepFile: "Behalte die Datei: Sie enthält Einträge, die sich nicht lesen ließen.",
    notSaved:
      "Der Speicher ist voll oder gesperrt. Ein Teil bleibt nur, bis du die Seite schließt. Behalte die Datei.",
    problems: {
      "too-large": "Diese Datei ist zu groß. Es wurde nichts importiert.",
      "cut-off":
        "Dieser Export ist beschädigt oder unvollständig. Es wurde nichts importiert. Exportiere ihn neu.",
      pack: "Das ist ein Wortpaket. Öffne es unter Wortpakete.",
      foreign: "Das ist kein Doedle-Export. Wähle eine Datei, deren Name mit doedle-data beginnt.",
      newer:
        "Die Datei stammt aus einer neueren Version. Geh online, schließe alle Tabs dieser App und versuche es erneut.",
      unread: "Die Datei ließ sich nicht öffnen. Wähle sie noch einmal.",
    },
    damaged: (count) =>
      `Beschädigte Einträge: ${count}. Sie bleiben erhalten und stehen in jedem Export.`,
    deleteDamaged: "Beschädigte Einträge löschen",
    deleteWarning:
      "Das lässt sich nicht rückgängig machen. Exportiere vorher deine Daten, wenn du sie behalten willst.",
    delete: "Löschen",
  },
  da: {
    title: "Dine data",
    intro:
      "Dine spil, ordpakker og indstillinger findes kun i denne browser. Eksportér dem for at have en kopi eller flytte til en anden enhed. En import lægger til og overskriver intet.",
    export: "Eksportér",
    import: "Importér",
    limit: (megabytes) => `En fil må fylde op til ${megabytes} MB.`,
    working: "Et øjeblik …",
    exported: (file) => `Du finder ${file} under dine downloads.`,
    imported: "Importen er færdig",
    nothingNew: "Filen indeholder intet nyt.",
    counts: {
      games: "Nye spil",
      packs: "Nye ordpakker",
      settings: "Overtagne indstillinger",
      wheel: "Sammenlagte historikker for Hjulet",
      damaged: "Beskadigede poster lagt til side",
      copies: "Gemt ved siden af en anden udgave",
      known: "Fandtes allerede",
      unreadable: "Ulæselige og udeladt",
    },
    keepFile: "Behold filen: Den indeholder poster, der ikke kunne læses.",
    notSaved:
      "Lageret er fuldt eller blokeret, så noget af det forsvinder, når du lukker siden. Behold filen.",
    problems: {
      "too-large": "Filen er for stor, så intet blev importeret.",
      "cut-off":
        "Eksporten er beskadiget eller ufuldstændig, så intet blev importeret. Eksportér den igen.",
      pack: "Det er en ordpakke. Åbn den under Ordpakker.",
      foreign:
        "Det er ikke en eksport fra Doedle. Vælg en fil, hvis navn begynder med doedle-data.",
      newer:
        "Filen er fra en nyere version. Gå på nettet, luk alle faner med denne app, og prøv igen.",
      unread: "Filen kunne ikke åbnes. Vælg den igen.",
    },
    damaged: (count) => `Beskadigede poster: ${count}. De bevares og er med i hver eksport.`,
    deleteDamaged: "Slet beskadigede poster",
    deleteWarning: "Det kan ikke fortrydes. Eksportér dine data først, hvis du vil beholde dem.",
    delete: "Slet",
  },
});
