import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { languageName } from "../../../core/languages/language.ts";
import type { Pack } from "../../../core/words/pack.ts";
import { shorten } from "../../../packs/cells.ts";
import { MAX_PACK_NAME_LENGTH } from "../../../packs/limits.ts";
import type { Skipped } from "../../../packs/types.ts";
import { locale } from "../../locales/locale.ts";
import { packsText, previewText } from "../../locales/packs.ts";
import { announce } from "../../ui/announce.tsx";
import { Button } from "../../ui/Button.tsx";
import { Form, TextField } from "../../ui/fields.tsx";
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
  /** The name as it has been typed, and who keeps it through a reload. */
  name?: string;
  onName?: (name: string) => void;
  /** What the user should see before saving. */
  notes?: ComponentChildren;
  /** The settings that it was read with. */
  children?: ComponentChildren;
}

export function Preview(props: PreviewProps): JSX.Element {
  const { pack, skipped = [], stale, onDone } = props;
  const { entries, language } = pack;
  const text = previewText();
  const fallback = shorten(pack.name, MAX_PACK_NAME_LENGTH) || text.defaultName;
  const [name = fallback, setName] = useState(props.name);
  const [saving, setSaving] = useState(false);
  const count = packsText().entries(entries.length);
  const summary = `${languageName(language, locale.value)} · ${text.skippedRows(skipped.length)}`;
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
          {props.notes}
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
            <Button label={packsText().cancel} onClick={() => onDone(false)} />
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
