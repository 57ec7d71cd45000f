import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { languageName } from "../../../core/languages/language.ts";
import { withoutClue } from "../../../core/words/clues.ts";
import { type Commas, type Entry, idOf, type Pack } from "../../../core/words/pack.ts";
import { shorten } from "../../../packs/cells.ts";
import { MAX_PACK_NAME_LENGTH } from "../../../packs/limits.ts";
import type { Corrections, Skipped } from "../../../packs/types.ts";
import { locale } from "../../locales/locale.ts";
import { packsText, previewText } from "../../locales/packs.ts";
import { commonText } from "../../locales/play.ts";
import { announce } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
import { shortList } from "../../ui/short-list.ts";
import { CommaQuestion } from "./answers.tsx";
import { changesFrom, corrected, keyOfRead } from "./corrections.ts";
import { draft } from "./drafts.ts";
import { EntryList } from "./EntryList.tsx";
import { type EditProblem, maskedHint, putEntry } from "./edits.ts";
import { type Change, ChangeEntry } from "./entry-forms.tsx";
import { Games } from "./Games.tsx";
import { addPack } from "./library.ts";
import { SkippedList } from "./SkippedList.tsx";
import { UndoBar } from "./UndoBar.tsx";

const CHANGE = "preview:change";

interface PreviewProps {
  pack: Pack;
  skipped?: readonly Skipped[];
  /** Set while the pack on show is not what the settings ask for, and says why. */
  stale?: string;
  onDone: (saved: boolean) => void;
  /** The name as it has been typed, and who keeps it through a reload. */
  name?: string;
  onName?: (name: string) => void;
  /** The same for what has been put right. */
  corrections?: Corrections;
  onCorrect?: (corrections: Corrections) => void;
  questions?: ComponentChildren;
  /** The settings that it was read with. */
  children?: ComponentChildren;
}

export function Preview(props: PreviewProps): JSX.Element {
  const { pack, skipped = [], stale, onDone } = props;
  const { language } = pack;
  const [corrections, setCorrections] = useState(props.corrections ?? {});
  const entries = useMemo(
    () => corrected(pack, corrections),
    [pack.entries, language, corrections],
  );
  const masked = useMemo(
    () => entries.filter((entry) => !entry.unmasked && maskedHint(entry, language) !== null).length,
    [entries],
  );
  const clueless = useMemo(() => withoutClue({ ...pack, entries }), [entries]);
  const text = previewText();
  const fallback = shorten(pack.name, MAX_PACK_NAME_LENGTH) || text.defaultName;
  const [name = fallback, setName] = useState(props.name);
  const [saving, setSaving] = useState(false);
  const count = packsText().entries(entries.length);
  const summary = `${languageName(language, locale.value)} · ${text.skippedRows(skipped.length)}`;
  const problem = stale ?? (entries.length === 0 ? text.nothingPlayable : null);
  useEffect(() => announce(`${count} · ${summary}`), [pack.entries]);
  const correct = (next: Corrections): void => {
    setCorrections(next);
    props.onCorrect?.(next);
  };
  const change = async (typed: Entry, before: Entry): Promise<EditProblem | null> => {
    const at = entries.findIndex((entry) => idOf(entry) === idOf(before));
    const [read, changed] = [pack.entries[at], putEntry({ ...pack, entries }, typed, before)];
    if ("problem" in changed) return changed;
    if (!read) return { problem: "gone" };
    const own = { [keyOfRead(read)]: changesFrom(read, changed.entries[at] as Entry) };
    correct({ ...corrections, entries: { ...corrections.entries, ...own } });
    return null;
  };
  const takeCommas = (commas: Commas): void => {
    const own = Object.entries(corrections.entries ?? {});
    const taken = own.map(([key, changes]) => [
      key,
      { ...changes, ...(changes.commas || changes.text ? { commas } : {}) },
    ]);
    correct({ commas, entries: Object.fromEntries(taken) });
  };

  const save = async (): Promise<void> => {
    setSaving(true);
    const chosen = shorten(name, MAX_PACK_NAME_LENGTH) || fallback;
    await addPack({ name: chosen, language, entries });
    announce(text.added(chosen));
    onDone(true);
  };
  return (
    <div class="pack-columns">
      <Form class="card" onSubmit={save}>
        <header class="pack-summary">
          <h2>{count}</h2>
          <p class="muted" role="status">
            {problem ?? summary}
          </p>
        </header>
        {props.questions}
        <CommaQuestion entries={entries} language={language} onChoose={takeCommas} />
        {clueless.length > 0 && clueless.length < entries.length / 2 && (
          <p class="pack-warning">{text.noHint(shortList(clueless))}</p>
        )}
        {masked > 0 && <p class="muted pack-note">{text.masked(masked)}</p>}
        <Games entries={entries} language={language} />
        <TextField
          label={packsText().name}
          value={name}
          maxLength={MAX_PACK_NAME_LENGTH}
          onChange={(typed) => {
            setName(typed);
            props.onName?.(typed);
          }}
        />
        <div class="actions">
          <Button
            label={text.save}
            look="primary"
            type="submit"
            disabled={saving || problem !== null}
          />
          <Button label={commonText().cancel} onClick={() => onDone(false)} />
        </div>
      </Form>
      <div class="stack pack-read">
        {skipped.length > 0 && <SkippedList rows={skipped} />}
        {entries.length > 0 && (
          <EntryList
            entries={entries}
            language={language}
            onCommas={(entry, commas) => change({ ...entry, commas }, entry)}
            onChange={(entry) => draft<Change>(CHANGE)[1]({ before: entry, typed: entry })}
          />
        )}
      </div>
      {props.children}
      <ChangeEntry language={language} draftKey={CHANGE} onSave={change} />
      <UndoBar />
    </div>
  );
}
