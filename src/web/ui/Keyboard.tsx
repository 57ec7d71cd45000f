import type { JSX } from "preact";
import type { Mark } from "../../core/game/marks.ts";
import { codeOf, type Language } from "../../core/languages/language.ts";
import { keysOf } from "../../core/languages/letters.ts";
import { commonText } from "../locales/play.ts";
import { Icon } from "./Icon.tsx";
import type { Key } from "./use-keys.ts";
import "./keyboard.css";
import "./marks.css";

interface KeyboardProps {
  language: Language;
  marks?: ReadonlyMap<string, Mark>;
  /** In the place of `marks`, where a key has more than one: how they look, and how they are said. */
  marksOf?: (key: Key) => readonly [JSX.Element, string] | null;
  /** Adds Enter and Delete, for games in which whole words are typed. */
  editing?: boolean;
  isDisabled: (key: Key) => boolean;
  onKey: (key: Key) => void;
}

export function Keyboard(props: KeyboardProps): JSX.Element {
  const { language, marks, editing, isDisabled, onKey } = props;
  const text = commonText();
  const letters = keysOf(language);
  const withEditing = editing ? Math.min(2, letters.length - 1) : -1;
  const rows = letters.map((row, index) =>
    index === withEditing ? ["Enter", ...row, "Backspace"] : [...row],
  );
  // Enter and Delete are each at least as wide as a letter.
  const widest = Math.max(8, ...rows.map(({ length }) => length));

  const button = (key: Key): JSX.Element => {
    const mark = marks?.get(key);
    const [shown, said = mark && text.marks[mark]] = props.marksOf?.(key) ?? [];
    const icon = key === "Enter" ? "enter" : key === "Backspace" ? "delete" : null;
    const name = key === "Enter" ? text.enter : icon ? text.backspace : key;
    return (
      <button
        key={key}
        type="button"
        class={icon ? `key wide key-${icon}` : "key"}
        lang={icon ? undefined : codeOf(language)}
        data-key={key}
        data-mark={mark}
        aria-label={said ? `${name}, ${said}` : name}
        aria-disabled={isDisabled(key) ? "true" : undefined}
        onClick={() => onKey(key)}
        // Touches that overlap, as two thumbs do, make no click. So a touch acts at once, and never clicks.
        onTouchStart={() => onKey(key)}
        onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      >
        {icon ? <Icon name={icon} /> : key}
        {shown}
      </button>
    );
  };

  return (
    <fieldset
      class="keyboard"
      data-repeats
      data-testid="keyboard"
      aria-label={text.keyboard}
      translate={false}
      style={{ "--keys": widest, "--key-rows": rows.length }}
    >
      {rows.map((row) => (
        <div key={row[0]}>{row.map(button)}</div>
      ))}
    </fieldset>
  );
}
