import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Entry } from "../../core/words/pack.ts";
import { describeProblem, editText } from "../i18n/packs-edit.ts";
import { previewText } from "../i18n/packs-preview.ts";
import { Form, TextField } from "../ui/fields.tsx";
import type { EditProblem } from "./edits.ts";

const FIELDS = ["text", "category", "hint"] as const;

interface EntryFormProps {
  value: Entry;
  onChange: (value: Entry) => void;
  /** True if a clue holds the word. */
  telling: boolean;
  action: string;
  autofocus?: boolean;
  onSubmit: () => Promise<EditProblem | null>;
}

export function EntryForm(props: EntryFormProps): JSX.Element {
  const { value } = props;
  const fields = useRef<HTMLDivElement>(null);
  const busy = useRef(false);
  const [problem, setProblem] = useState<EditProblem | null>(null);
  const submit = async (): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    fields.current?.querySelector("input")?.focus();
    setProblem(await props.onSubmit());
    busy.current = false;
  };
  return (
    <Form onSubmit={submit}>
      <div ref={fields} class="fields">
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={previewText().roles[field]}
            value={value[field] ?? ""}
            autofocus={props.autofocus && field === "text"}
            onChange={(typed) => {
              setProblem(null);
              props.onChange({ ...value, [field]: typed });
            }}
          />
        ))}
      </div>
      {(problem || props.telling) && (
        <p class={problem ? "error" : "pack-warning"} role="alert">
          {problem ? describeProblem(problem) : editText().telling}
        </p>
      )}
      <button type="submit" class="button primary">
        {props.action}
      </button>
    </Form>
  );
}
