import type { JSX } from "preact";
import { KEYBOARDS, type Language } from "../../core/letters.ts";
import type { Mark } from "../../core/marks.ts";
import { commonText } from "../i18n/common.ts";
import { Icon } from "./Icon.tsx";
import type { Key } from "./use-keys.ts";
import "./keyboard.css";
import "./marks.css";

interface KeyboardProps {
  language: Language;
  marks: ReadonlyMap<string, Mark>;
  /** Adds Enter and Delete, for games in which whole words are typed. */
  editing?: boolean;
  isDisabled: (key: Key) => boolean;
  onKey: (key: Key) => void;
}

export function Keyboard(props: KeyboardProps): JSX.Element {
  const { language, marks, editing, isDisabled, onKey } = props;
  const text = commonText();
  const [top, middle, bottom] = KEYBOARDS[language];
  const rows = [[...top], [...middle], editing ? ["Enter", ...bottom, "Backspace"] : [...bottom]];

  const button = (key: Key): JSX.Element => {
    const mark = marks.get(key);
    const icon = key === "Enter" ? "enter" : key === "Backspace" ? "delete" : null;
    const name = key === "Enter" ? text.enter : icon ? text.backspace : key;
    return (
      <button
        key={key}
        type="button"
        class={icon ? `key wide key-${icon}` : "key"}
        data-key={key}
        data-mark={mark}
        aria-label={mark ? `${name}, ${text.marks[mark]}` : name}
        aria-disabled={isDisabled(key) ? "true" : undefined}
        onClick={() => onKey(key)}
      >
        {icon ? <Icon name={icon} /> : key}
      </button>
    );
  };

  return (
    <fieldset
      class="keyboard"
      data-testid="keyboard"
      aria-label={text.keyboard}
      style={{ "--keys": top.length }}
    >
      {rows.map((row) => (
        <div key={row[0]}>{row.map(button)}</div>
      ))}
    </fieldset>
  );
}
