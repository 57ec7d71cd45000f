import type { JSX } from "preact";
import type { Language } from "../../../core/languages/language.ts";
import type { Entry } from "../../../core/words/pack.ts";
import type { StoredPack } from "../../data/packs.ts";
import { editText } from "../../locales/packs.ts";
import { announce } from "../../ui/announce.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { draft } from "./drafts.ts";
import { EntryForm } from "./EntryForm.tsx";
import { type EditProblem, isSame, putEntry } from "./edits.ts";
import { changePack } from "./library.ts";
import { offerUndo } from "./UndoBar.tsx";

const BLANK: Entry = { text: "" };

export function AddEntry({ pack }: { pack: StoredPack }): JSX.Element {
  const text = editText();
  const key = `${pack.id}:add`;
  const [typed = BLANK, setTyped] = draft<Entry>(key);
  const add = async (): Promise<EditProblem | null> => {
    // Saving a long pack takes a moment, in which the next entry may already be typed.
    setTyped();
    const problem = await changePack(pack.id, (stored) => putEntry(stored, typed));
    if (!problem) announce(text.added(typed.text));
    else if (!draft(key)[0]) setTyped(typed);
    else offerUndo(text.notAdded(typed.text), () => setTyped(typed));
    return problem;
  };
  return (
    <section class="card stack" aria-label={text.addTitle}>
      <h2>{text.addTitle}</h2>
      <EntryForm
        value={typed}
        onChange={(entry) => setTyped(isSame(entry, BLANK) ? undefined : entry)}
        language={pack.language}
        action={text.add}
        onSubmit={add}
      />
    </section>
  );
}

export interface Change {
  readonly before: Entry;
  readonly typed: Entry;
}

interface ChangeEntryProps {
  language: Language;
  /** Of the draft that holds the change. */
  draftKey: string;
  onSave: (typed: Entry, before: Entry) => Promise<EditProblem | null>;
}

export function ChangeEntry({ language, draftKey, onSave }: ChangeEntryProps): JSX.Element | null {
  const text = editText();
  const [change, setChange] = draft<Change>(draftKey);
  if (!change) return null;
  const { before, typed } = change;
  const save = async (): Promise<EditProblem | null> => {
    const problem = await onSave(typed, before);
    if (!problem) {
      setChange();
      announce(text.saved);
    }
    // Now that the user has been shown the other tab's version, saving again replaces it.
    if (problem?.problem === "changed-elsewhere") setChange({ before: problem.now, typed });
    return problem;
  };
  const close = (): void => {
    // A dialog also reports its closing after it has been taken away.
    if (!draft(draftKey)[0]) return;
    setChange();
    if (!isSame(before, typed)) offerUndo(text.discarded(before.text), () => setChange(change));
  };
  return (
    <Dialog title={text.changeTitle} onClose={close}>
      <EntryForm
        value={typed}
        onChange={(typed) => setChange({ before, typed })}
        language={language}
        action={text.save}
        autofocus
        onSubmit={save}
      />
    </Dialog>
  );
}
