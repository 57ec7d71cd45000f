import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button.tsx";
import "./fields.css";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

type Options<Value> = readonly (readonly [value: Value, label: string])[];

export function Section(props: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="fields">
      <h3>{props.title}</h3>
      {props.children}
    </section>
  );
}

export function Switch(props: FieldProps<boolean> & { note?: string }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <span>
        <label for={id}>{props.label}</label>
        {props.note && <small id={`${id}-note`}>{props.note}</small>}
      </span>
      <input
        id={id}
        type="checkbox"
        class="switch"
        checked={props.value}
        aria-describedby={props.note && `${id}-note`}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </div>
  );
}

/** One of a few, all in view. */
export function Choice<Value>(props: FieldProps<Value> & { options: Options<Value> }): JSX.Element {
  const id = useId();
  return (
    <div class="field wrapping" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{props.label}</span>
      <span class="choice">
        {props.options.map(([value, label]) => (
          <label key={label}>
            <input
              type="radio"
              name={id}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {label}
          </label>
        ))}
      </span>
    </div>
  );
}

/** One of many, in a menu. */
export function Select<Value>(props: FieldProps<Value> & { options: Options<Value> }): JSX.Element {
  const id = useId();
  const choose = (index: number): void => {
    const option = props.options[index];
    if (option) props.onChange(option[0]);
  };
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        class="input"
        value={String(props.value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {props.options.map(([value, label]) => (
          <option key={String(value)} value={String(value)}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

type TextFieldProps = FieldProps<string> & {
  class?: string;
  maxLength?: number;
  autofocus?: boolean;
  isSecret?: boolean;
};

export function TextField({
  label,
  value,
  onChange,
  isSecret,
  ...input
}: TextFieldProps): JSX.Element {
  return (
    <label class="text-field">
      {label}
      <input
        {...input}
        {...(isSecret ? { type: "password" } : { type: "text" })}
        class={`input ${input.class ?? ""}`}
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Form(props: {
  onSubmit: () => void;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={`stack ${props.class ?? ""}`} onSubmit={submit}>
      {props.children}
    </form>
  );
}

/** One text field, with its button beside it. */
export function InlineForm(
  props: TextFieldProps & { action: string; disabled?: boolean; onSubmit: () => void },
): JSX.Element {
  const { action, disabled, onSubmit, ...field } = props;
  return (
    <Form class="inline-form" onSubmit={onSubmit}>
      <TextField {...field} />
      <Button label={action} type="submit" disabled={disabled} />
    </Form>
  );
}

export function SearchField({ label, value, onChange }: FieldProps<string>): JSX.Element {
  return (
    <input
      type="search"
      class="input"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** What is wrong with a form. A screen reader says it at once. */
export function Alert({ text }: { text: string }): JSX.Element {
  return (
    <p class="error" role="alert">
      {text}
    </p>
  );
}
