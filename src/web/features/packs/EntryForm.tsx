import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import type { Entry } from "../../../core/words/pack.ts";
import { editText, previewText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { Alert, Form, Switch, TextField } from "../../ui/fields.tsx";
import { AnswerFields } from "./answers.tsx";
import type { EditProblem } from "./edits.ts";
import { maskedHint, respelled } from "./edits.ts";
import { describeMask, describeProblem } from "./problems.ts";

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
  const { roles } = previewText();
  const change = (changes: Partial<Entry>): void => {
    setProblem(null);
    props.onChange({ ...value, ...changes });
  };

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
        <TextField
          label={roles.text}
          value={value.text}
          autofocus={props.autofocus}
          onChange={(text) => change(respelled(value, text, props.language))}
        />
        <TextField
          label={roles.category}
          value={value.category ?? ""}
          onChange={(category) => change({ category })}
        />
        {value.alsoIn?.map((name, at, all) => (
          <TextField
            key={at}
            label={editText().alsoIn}
            value={name}
            onChange={(typed) => change({ alsoIn: all.with(at, typed) })}
          />
        ))}
        <TextField
          label={roles.hint}
          value={value.hint ?? ""}
          onChange={(hint) => change({ hint })}
        />
      </div>
      {value.text.trim() && (
        <AnswerFields
          value={value}
          language={props.language}
          isOpen={props.autofocus}
          onChange={change}
        />
      )}
      {masked !== null && (
        <Switch
          label={editText().mask}
          note={value.unmasked ? editText().notMasked : describeMask(masked)}
          value={!value.unmasked}
          onChange={(mask) => change({ unmasked: !mask })}
        />
      )}
      {problem && <Alert text={describeProblem(problem)} />}
      <Button label={props.action} look="primary" type="submit" />
    </Form>
  );
}
