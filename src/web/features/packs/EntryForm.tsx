import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import type { Entry } from "../../../core/words/pack.ts";
import { editText, previewText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert, Form, Switch, TextField } from "../../ui/fields.tsx";
import type { EditProblem } from "./edits.ts";
import { maskedHint } from "./edits.ts";
import { describeProblem } from "./problems.ts";

const FIELDS = ["text", "category", "hint"] as const;

interface EntryFormProps {
  value: Entry;
  onChange: (value: Entry) => void;
  language: Language;
  action: string;
  autofocus?: boolean;
  onSubmit: () => Promise<EditProblem | null>;
}

export function EntryForm(props: EntryFormProps): JSX.Element {
  const { value } = props;
  const fields = useRef<HTMLDivElement>(null);
  const busy = useRef(false);
  const [problem, setProblem] = useState<EditProblem | null>(null);
  const masked = maskedHint(value, props.language);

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
      {masked !== null && (
        <Switch
          label={editText().mask}
          note={value.unmasked ? editText().notMasked : previewText().playersSee(masked)}
          value={!value.unmasked}
          onChange={(mask) => props.onChange({ ...value, unmasked: !mask })}
        />
      )}
      {problem && <Alert text={describeProblem(problem)} />}
      <Button label={props.action} look="primary" type="submit" />
    </Form>
  );
}
