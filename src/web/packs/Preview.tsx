import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Pack } from "../../core/words/pack.ts";
import { shorten } from "../../packs/cells.ts";
import { MAX_PACK_NAME_LENGTH } from "../../packs/limits.ts";
import type { Skipped } from "../../packs/types.ts";
import { LANGUAGE_NAMES } from "../i18n/options.ts";
import { packsText } from "../i18n/packs.ts";
import { previewText } from "../i18n/packs-preview.ts";
import { announce } from "../ui/announce.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { EntryList } from "./EntryList.tsx";
import { Games } from "./Games.tsx";
import { addPack } from "./library.ts";
import { SkippedList } from "./SkippedList.tsx";

/** On a phone the list is far below, so the summary begins it. */
const TASTE = 8;

interface PreviewProps {
  pack: Pack;
  skipped?: readonly Skipped[];
  /** Set while the pack on show is not what the settings ask for, and says why. */
  stale?: string;
  onDone: (saved: boolean) => void;
  /** The settings that it was read with. */
  children?: ComponentChildren;
}

export function Preview(props: PreviewProps): JSX.Element {
  const { pack, skipped = [], stale, onDone } = props;
  const { entries, language } = pack;
  const text = previewText();
  const fallback = shorten(pack.name, MAX_PACK_NAME_LENGTH) || text.defaultName;
  const [name = fallback, setName] = useState<string>();
  const [saving, setSaving] = useState(false);
  const count = packsText().entries(entries.length);
  const summary = `${LANGUAGE_NAMES[language]} · ${text.skippedRows(skipped.length)}`;
  const problem = stale ?? (entries.length === 0 ? text.nothingPlayable : null);
  useEffect(() => announce(`${count} · ${summary}`), [entries]);

  const save = async (): Promise<void> => {
    setSaving(true);
    const chosen = shorten(name, MAX_PACK_NAME_LENGTH) || fallback;
    await addPack({ name: chosen, language, entries });
    announce(text.added(chosen));
    onDone(true);
  };
  return (
    <div class="pack-columns">
      <div class="stack">
        <Form class="card" onSubmit={save}>
          <header class="pack-summary">
            <h2>{count}</h2>
            <p class="muted" role="status">
              {problem ?? summary}
            </p>
            <p class="pack-taste display" lang={language}>
              {entries
                .slice(0, TASTE)
                .map(({ text }) => text)
                .join(" · ")}
            </p>
          </header>
          <Games entries={entries} language={language} />
          <TextField
            label={packsText().name}
            value={name}
            maxLength={MAX_PACK_NAME_LENGTH}
            onChange={setName}
          />
          <div class="actions">
            <button type="submit" class="button primary" disabled={saving || problem !== null}>
              {text.save}
            </button>
            <button type="button" class="button" onClick={() => onDone(false)}>
              {packsText().cancel}
            </button>
          </div>
        </Form>
        {props.children}
      </div>
      <div class="stack">
        {skipped.length > 0 && <SkippedList rows={skipped} />}
        {entries.length > 0 && <EntryList entries={entries} language={language} />}
      </div>
    </div>
  );
}
