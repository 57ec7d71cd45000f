import type { ComponentChildren, JSX } from "preact";
import "./checklist.css";

interface ChecklistProps<Key> {
  label: string;
  items: readonly {
    readonly key: Key;
    readonly name: string;
    readonly beside?: ComponentChildren;
  }[];
  value: readonly Key[];
  onChange: (value: Key[]) => void;
}

/** Any number of a list. */
export function Checklist<Key extends string | number>(props: ChecklistProps<Key>): JSX.Element {
  const { value, onChange } = props;
  const chosen = new Set(value);
  const toggle = (key: Key): void =>
    onChange(chosen.has(key) ? value.filter((each) => each !== key) : [...value, key]);
  return (
    <fieldset class="checklist">
      <legend>{props.label}</legend>
      <ul>
        {props.items.map(({ key, name, beside }) => (
          <li key={key}>
            <label>
              <input type="checkbox" checked={chosen.has(key)} onChange={() => toggle(key)} />
              <bdi>{name}</bdi>
            </label>
            {beside}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
