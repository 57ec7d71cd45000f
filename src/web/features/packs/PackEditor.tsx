import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isRefusal } from "../../../core/base/refusal.ts";
import type { Entry } from "../../../core/words/pack.ts";
import { shorten } from "../../../packs/cells.ts";
import { MAX_PACK_NAME_LENGTH } from "../../../packs/limits.ts";
import type { StoredPack } from "../../data/packs.ts";
import { teacherText } from "../../locales/homework.ts";
import { editText, packsText } from "../../locales/packs.ts";
import { announce } from "../../ui/announce.tsx";
import { Button, Link } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { Notice, Pending } from "../../ui/Notice.tsx";
import { Page } from "../../ui/page/Page.tsx";
import { api } from "../../ui/remote/api.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { draft } from "./drafts.ts";
import { EntryList } from "./EntryList.tsx";
import { type EditProblem, putEntry, removeEntry, restoreEntry } from "./edits.ts";
import { AddEntry, type Change, ChangeEntry } from "./entry-forms.tsx";
import { changePack, library, restorePack } from "./library.ts";
import { PackCard } from "./PackCard.tsx";
import { PackSettings } from "./PackSettings.tsx";
import { UndoBar } from "./UndoBar.tsx";
import { changeUndoably } from "./undoable.ts";

/** Each change is saved as it is made. */
export function PackEditor({ id }: { id: string }): JSX.Element {
  const text = editText();
  const pack = library.value?.find((pack) => pack.id === id);
  const lastSeen = useRef(pack);
  lastSeen.current = pack ?? lastSeen.current;
  const deleted = lastSeen.current;
  return (
    <Page title={text.title} class="packs" back="/packs">
      {!library.value && <Pending state="loading" />}
      {pack && <Editor pack={pack} />}
      {library.value && !pack && (
        <Notice title={text.missing} advice={deleted ? text.deletedElsewhere : text.missingAdvice}>
          {deleted && (
            <Button label={text.restore} look="primary" onClick={() => restorePack(deleted)} />
          )}
          <Link label={packsText().back} href="/packs" />
        </Notice>
      )}
      <UndoBar />
    </Page>
  );
}

function Editor({ pack }: { pack: StoredPack }): JSX.Element {
  const text = editText();
  const { id, entries, language } = pack;
  const [, setChange] = draft<Change>(`${id}:change`);
  const set = useLoaded("", () => api().homework.list());
  const teaches = set.state === "ready" && !isRefusal(set.value) && set.value.homework.length > 0;
  const save = (typed: Entry, before: Entry): Promise<EditProblem | null> =>
    changePack(id, (stored) => putEntry(stored, typed, before));
  const remove = (entry: Entry): Promise<unknown> =>
    changeUndoably(id, {
      change: (stored) => removeEntry(stored, entry),
      message: () => packsText().deleted(entry.text),
      undo: (stored, before) => restoreEntry(stored, before, entry),
    });
  return (
    <div class="pack-columns">
      <div class="stack">
        <PackCard
          pack={pack}
          editor={
            <>
              <Rename pack={pack} />
              <PackSettings pack={pack} />
            </>
          }
        />
        <AddEntry pack={pack} />
        {teaches && <p class="muted">{teacherText().wordsAreFixed}</p>}
      </div>
      {entries.length > 0 ? (
        <EntryList
          entries={entries}
          language={language}
          onCommas={(entry, commas) => save({ ...entry, commas }, entry)}
          onChange={(entry) => setChange({ before: entry, typed: entry })}
          onRemove={remove}
        />
      ) : (
        <Notice title={text.empty} advice={text.emptyAdvice} />
      )}
      <ChangeEntry language={language} draftKey={`${id}:change`} onSave={save} />
    </div>
  );
}

function Rename({ pack }: { pack: StoredPack }): JSX.Element {
  const text = editText();
  const [typed, setTyped] = draft<string>(`${pack.id}:name`);
  const rename = async (): Promise<void> => {
    const name = shorten(typed ?? "", MAX_PACK_NAME_LENGTH);
    if (name && (await changePack(pack.id, () => ({ name })))) return;
    setTyped();
    if (name) announce(text.saved);
  };
  return (
    <Form class="pack-rename" onSubmit={rename}>
      <TextField
        label={packsText().name}
        value={typed ?? pack.name}
        maxLength={MAX_PACK_NAME_LENGTH}
        onChange={(name) => setTyped(name === pack.name ? undefined : name)}
      />
      <Button label={text.rename} type="submit" />
    </Form>
  );
}
