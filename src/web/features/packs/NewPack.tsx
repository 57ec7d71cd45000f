import type { JSX, RefObject } from "preact";
import { useState } from "preact/hooks";
import { packsText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert, Form } from "../../ui/fields.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { draft } from "./drafts.ts";
import "./new-pack.css";

export const PASTED = "pasted";
/** A text box takes seconds to lay out a long list, so one goes straight to the preview. */
const MAX_BOX_LENGTH = 50_000;

interface NewPackProps {
  field: RefObject<HTMLTextAreaElement | null>;
  onOpen: (list: File | string) => void;
}

export function NewPack({ field, onOpen }: NewPackProps): JSX.Element {
  const text = packsText();
  const [typed = "", setTyped] = draft<string>(PASTED);
  const [blank, setBlank] = useState(false);
  const submit = (): void => {
    setBlank(!typed.trim());
    if (typed.trim()) onOpen(typed);
    else field.current?.focus();
  };
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= MAX_BOX_LENGTH || !field.current) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = field.current;
    onOpen(typed.slice(0, selectionStart) + pasted + typed.slice(selectionEnd));
  };
  return (
    <Form class="card pack-new" onSubmit={submit}>
      <h2>{text.newPack}</h2>
      <label class="pack-drop">
        <PlaceIcon name="pack" />
        <span class="display">{text.chooseFile}</span>
        <small class="muted">{text.fileKinds}</small>
        <input
          type="file"
          onChange={({ currentTarget: { files } }) => files?.[0] && onOpen(files[0])}
        />
      </label>
      <label class="text-field">
        {text.paste}
        <textarea
          ref={field}
          class="input"
          rows={5}
          dir="auto"
          spellcheck={false}
          placeholder={text.example}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value || undefined)}
          onPaste={paste}
        />
      </label>
      {blank && !typed.trim() && <Alert text={text.nothingPasted} />}
      <Button label={text.preview} look="primary large" type="submit" />
    </Form>
  );
}
