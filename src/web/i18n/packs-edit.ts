import { MAX_HINT_LENGTH } from "../../core/words/pack.ts";
import { MAX_CATEGORY_LENGTH } from "../../packs/limits.ts";
import type { EditProblem } from "../packs/edits.ts";
import { isolate } from "./packs.ts";
import { describeSkip } from "./packs-failures.ts";
import { defineText } from "./text.ts";

export const editText = defineText({
  en: {
    title: "Edit pack",
    rename: "Rename",
    addTitle: "Add an entry",
    add: "Add",
    added: (word: string) => `Added ${word}.`,
    notAdded: (word: string) => `“${isolate(word)}” was not added.`,
    changeTitle: "Change the entry",
    change: (word: string) => `Change ${word}`,
    remove: (word: string) => `Delete ${word}`,
    save: "Save",
    saved: "Changed.",
    discarded: (word: string) => `Your changes to “${word}” were discarded.`,
    telling: "A hint or category may not give the word away, so that part will be blanked out.",
    empty: "This pack is empty",
    emptyAdvice: "Add an entry to play it.",
    missing: "This pack is not here",
    missingAdvice: "It was deleted, or it is kept in another browser.",
    deletedElsewhere: "It was deleted in another tab. You can bring it back, with what you typed.",
    restore: "Bring it back",
    changedElsewhere: (now: string) =>
      `Another tab has changed this to “${isolate(now)}”. Save again to replace that.`,
    problems: {
      "long-hint": `Shorten the hint to ${MAX_HINT_LENGTH} characters.`,
      "long-category": `Shorten the category to ${MAX_CATEGORY_LENGTH} characters.`,
      full: "This pack is full. Delete an entry, or start another pack.",
      gone: "The pack is no longer in this browser’s storage.",
    },
  },
  de: {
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
    telling: "Hinweis und Kategorie dürfen das Wort nicht verraten. Die Stelle wird verdeckt.",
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
  },
  da: {
    title: "Rediger pakke",
    rename: "Omdøb",
    addTitle: "Nyt opslag",
    add: "Tilføj",
    added: (word) => `${word} er tilføjet.`,
    notAdded: (word) => `“${isolate(word)}” blev ikke tilføjet.`,
    changeTitle: "Ret opslaget",
    change: (word) => `Ret ${word}`,
    remove: (word) => `Slet ${word}`,
    save: "Gem",
    saved: "Ændret.",
    discarded: (word) => `Dine ændringer af “${word}” blev kasseret.`,
    telling: "Ledetråd og kategori må ikke røbe ordet, så den del bliver skjult.",
    empty: "Pakken er tom",
    emptyAdvice: "Tilføj et opslag for at spille den.",
    missing: "Pakken er her ikke",
    missingAdvice: "Den er slettet, eller den ligger i en anden browser.",
    deletedElsewhere:
      "Den blev slettet i en anden fane. Du kan hente den tilbage med det, du skrev.",
    restore: "Hent den tilbage",
    changedElsewhere: (now) =>
      `En anden fane har ændret det til “${isolate(now)}”. Gem igen for at erstatte det.`,
    problems: {
      "long-hint": `Forkort ledetråden til ${MAX_HINT_LENGTH} tegn.`,
      "long-category": `Forkort kategorien til ${MAX_CATEGORY_LENGTH} tegn.`,
      full: "Pakken er fuld. Slet et opslag, eller lav en ny pakke.",
      gone: "Pakken er ikke længere i browserens lager.",
    },
  },
});

export function describeProblem(found: EditProblem): string {
  if (found.problem === "skipped") return describeSkip(found);
  if (found.problem !== "changed-elsewhere") return editText().problems[found.problem];
  const { text, category, hint } = found.now;
  return editText().changedElsewhere([text, category, hint].filter(Boolean).join(" · "));
}
