import type { LinkFailure } from "../../packs/link.ts";
import type { Skipped } from "../../packs/types.ts";
import type { ReadFailure } from "../packs/worker.ts";
import { defineText, formatNumber } from "./text.ts";

export type PackFailure = ReadFailure | LinkFailure;

/** In these, # stands for the limit that was passed, or for the letter that has no key. */
const texts = defineText({
  en: {
    failures: {
      empty: "There are no words in it. Choose another file, or paste your words.",
      unreadable: "The file has changed or moved, or it is a folder. Choose it again.",
      "damaged-workbook": "This workbook or zip file is damaged or incomplete. Save it again.",
      "damaged-json": "This JSON is cut off, or has a stray comma, quote or comment.",
      "not-a-pack": "This JSON has no list of entries. Export the pack again, or paste its words.",
      "newer-version": "This pack comes from a newer Doedle. Update, or ask for it as CSV.",
      "too-large": "It is larger than # MB. Split the list into several packs.",
      "unpacks-too-large": "Unpacked, it is larger than # MB. Save the sheet as CSV.",
      "too-many-entries": "It has more than # entries. Split the list into several packs.",
      "too-many-columns": "It has more than # columns. Put one entry in each row.",
      "damaged-link": "This link is cut off or damaged. Copy all of it, or ask for a file instead.",
      "link-too-long": "This link is longer than # characters. Ask for a file instead.",
    },
    foreign: {
      xls: "This is an old or password-protected Office file. Save it as .xlsx or CSV, without a password.",
      ods: "This is an OpenDocument file. Save it as .xlsx or CSV.",
      numbers: "This is a Numbers or Pages file. Export it as .xlsx or CSV.",
      document: "This is a document. Copy its words and paste them instead.",
      apkg: "This is an Anki package. In Anki, export it as “Notes in Plain Text”.",
      pdf: "This is a PDF. Copy its words and paste them instead.",
      image: "This is an image. Type its words instead.",
      markup: "This is a web page or an XML file. Copy its words and paste them instead.",
      archive: "This is a compressed archive. Unpack it first.",
      binary: "This is not a text file. Save the list as .xlsx or CSV.",
    },
    reasons: {
      duplicate: "A duplicate: the pack already has this entry.",
      "no-key": "This language’s keyboard has no key for #.",
      "nothing-to-guess": "Nothing to guess: it has no letters.",
      "too-long": "Too long for the board.",
      garbled: "Its letters were damaged by a wrong encoding.",
      title: "A title or note.",
      header: "Column names.",
      "other-sheet": "Another sheet, which was not read.",
    },
  },
  de: {
    failures: {
      empty: "Darin stehen keine Wörter. Wähle eine andere Datei oder füge deine Wörter ein.",
      unreadable: "Die Datei wurde geändert oder verschoben oder ist ein Ordner. Wähle sie neu.",
      "damaged-workbook":
        "Die Arbeitsmappe oder ZIP-Datei ist beschädigt oder unvollständig. Speichere sie neu.",
      "damaged-json":
        "Dieses JSON ist abgeschnitten, oder ein Komma, Anführungszeichen oder Kommentar stört.",
      "not-a-pack":
        "Dieses JSON hat keine Einträge. Exportiere das Paket neu oder füge die Wörter ein.",
      "newer-version": "Das Paket stammt aus einem neueren Doedle. Aktualisiere oder bitte um CSV.",
      "too-large": "Das sind mehr als # MB. Teile die Liste auf mehrere Pakete auf.",
      "unpacks-too-large": "Entpackt sind das mehr als # MB. Speichere das Blatt als CSV.",
      "too-many-entries": "Das sind mehr als # Einträge. Teile die Liste auf mehrere Pakete auf.",
      "too-many-columns": "Das sind mehr als # Spalten. Schreibe einen Eintrag in jede Zeile.",
      "damaged-link":
        "Der Link ist abgeschnitten oder beschädigt. Kopiere ihn ganz oder bitte um eine Datei.",
      "link-too-long": "Der Link hat mehr als # Zeichen. Bitte um eine Datei.",
    },
    foreign: {
      xls: "Das ist eine alte oder geschützte Office-Datei. Speichere sie ohne Passwort als .xlsx oder CSV.",
      ods: "Das ist eine OpenDocument-Datei. Speichere sie als .xlsx oder CSV.",
      numbers: "Das ist eine Numbers- oder Pages-Datei. Exportiere sie als .xlsx oder CSV.",
      document: "Das ist ein Dokument. Kopiere die Wörter und füge sie ein.",
      apkg: "Das ist ein Anki-Paket. Exportiere die Notizen in Anki als Text (.txt).",
      pdf: "Das ist ein PDF. Kopiere die Wörter und füge sie ein.",
      image: "Das ist ein Bild. Tippe die Wörter ab.",
      markup: "Das ist eine Webseite oder XML-Datei. Kopiere die Wörter und füge sie ein.",
      archive: "Das ist ein gepacktes Archiv. Entpacke es zuerst.",
      binary: "Das ist keine Textdatei. Speichere die Liste als .xlsx oder CSV.",
    },
    reasons: {
      duplicate: "Doppelt: Diesen Eintrag gibt es schon.",
      "no-key": "Die Tastatur dieser Sprache hat keine Taste für #.",
      "nothing-to-guess": "Nichts zu raten: Es fehlen Buchstaben.",
      "too-long": "Zu lang für das Spielfeld.",
      garbled: "Eine falsche Kodierung hat Buchstaben beschädigt.",
      title: "Ein Titel oder eine Notiz.",
      header: "Spaltennamen.",
      "other-sheet": "Ein anderes Blatt, das nicht gelesen wurde.",
    },
  },
  da: {
    failures: {
      empty: "Der er ingen ord i den. Vælg en anden fil, eller indsæt dine ord.",
      unreadable: "Filen er ændret eller flyttet, eller det er en mappe. Vælg den igen.",
      "damaged-workbook":
        "Regnearket eller zip-filen er beskadiget eller ufuldstændig. Gem den igen.",
      "damaged-json":
        "Denne JSON er klippet over eller har et komma, anførselstegn eller en kommentar for meget.",
      "not-a-pack": "Denne JSON har ingen opslag. Eksportér pakken igen, eller indsæt ordene.",
      "newer-version": "Pakken kommer fra en nyere Doedle. Opdater, eller bed om den som CSV.",
      "too-large": "Den fylder over # MB. Del listen op i flere pakker.",
      "unpacks-too-large": "Udpakket fylder den over # MB. Gem arket som CSV.",
      "too-many-entries": "Den har over # opslag. Del listen op i flere pakker.",
      "too-many-columns": "Den har over # kolonner. Skriv ét opslag i hver række.",
      "damaged-link":
        "Linket er klippet over eller beskadiget. Kopiér det hele, eller bed om en fil.",
      "link-too-long": "Linket er på over # tegn. Bed om en fil i stedet.",
    },
    foreign: {
      xls: "Det er en gammel eller låst Office-fil. Gem den som .xlsx eller CSV uden adgangskode.",
      ods: "Det er en OpenDocument-fil. Gem den som .xlsx eller CSV.",
      numbers: "Det er en Numbers- eller Pages-fil. Eksportér den som .xlsx eller CSV.",
      document: "Det er et dokument. Kopiér ordene, og indsæt dem i stedet.",
      apkg: "Det er en Anki-pakke. Eksportér noterne som tekst (.txt) i Anki.",
      pdf: "Det er en PDF. Kopiér ordene, og indsæt dem i stedet.",
      image: "Det er et billede. Skriv ordene ind i stedet.",
      markup: "Det er en webside eller en XML-fil. Kopiér ordene, og indsæt dem i stedet.",
      archive: "Det er et pakket arkiv. Pak det ud først.",
      binary: "Det er ikke en tekstfil. Gem listen som .xlsx eller CSV.",
    },
    reasons: {
      duplicate: "En dublet: pakken har allerede dette opslag.",
      "no-key": "Sprogets tastatur har ingen tast til #.",
      "nothing-to-guess": "Intet at gætte: der er ingen bogstaver.",
      "too-long": "For langt til pladen.",
      garbled: "Bogstaverne er ødelagt af en forkert tegnkodning.",
      title: "En titel eller note.",
      header: "Kolonnenavne.",
      "other-sheet": "Et andet ark, som ikke blev læst.",
    },
  },
});

export function describeFailure(failure: PackFailure): string {
  if (failure.failed === "unsupported") return texts().foreign[failure.kind];
  const limit = "limit" in failure ? failure.limit : "megabytes" in failure ? failure.megabytes : 0;
  return texts().failures[failure.failed].replace("#", formatNumber(limit));
}

export function describeSkip({ reason, letter = "" }: Pick<Skipped, "reason" | "letter">): string {
  return texts().reasons[reason].replace("#", letter);
}
