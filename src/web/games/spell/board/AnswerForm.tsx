import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_ANSWER_LENGTH } from "../../../../core/games/spell/schemas.ts";
import { spellText } from "../../../locales/spell.ts";
import { Button } from "../../../ui/Button.tsx";
import { useLettersLang } from "../../../ui/letters-language.ts";
import { useListener } from "../../../ui/use-listener.ts";
import { keepFocus } from "./HearButton.tsx";
import "./spell.css";

interface AnswerFormProps {
  /** The question, or how it went. */
  children: ComponentChildren;
  isRight: boolean;
  typed: string;
  keys: string;
  withCapitals: boolean;
  placeholder?: string;
  action: string;
  /** No answer is taken just now. */
  isIdle?: boolean;
  message?: string;
  onType: (typed: string) => void;
  /** With what is in the field, which a fast Enter can find ahead of `typed`. */
  onSubmit: (answer: string) => void;
  /** To get on without the answer. It is next to the keys, so a skip is disabled once there is text. */
  wayOut?: { label: string; disabled?: boolean; onClick: () => void };
}

/** In capitals, `autoCorrect` is set as an attribute. Safari's property of that name would take "off" for true. */
const UNAIDED = {
  autocomplete: "off",
  autoCorrect: "off",
  autocapitalize: "off",
  spellcheck: false,
  writingsuggestions: "false",
  "data-gramm": "false",
} as const;

/** The field is the same element from word to word, so that a phone's keyboard stays up. */
export function AnswerForm(props: AnswerFormProps): JSX.Element {
  const text = spellText();
  const { typed, keys, message, onType, wayOut } = props;
  const field = useRef<HTMLInputElement>(null);
  const lang = useLettersLang();
  const [isShifted, setShifted] = useState(false);
  const focus = (): void => field.current?.focus({ preventScroll: true });
  useEffect(focus, []);
  // After a tap beside the field, the next letter still goes into it.
  useListener(["keydown"], ({ key, ctrlKey, metaKey }) => {
    const isLetter = (key.length === 1 || key === "Dead") && !ctrlKey && !metaKey;
    if (isLetter && document.activeElement?.matches("body, h1")) focus();
  });
  const insert = (letter: string): void => {
    const input = field.current as HTMLInputElement;
    input.setRangeText(
      letter,
      input.selectionStart ?? typed.length,
      input.selectionEnd ?? typed.length,
      "end",
    );
    onType(input.value);
    setShifted(false);
    focus();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    focus();
    props.onSubmit(field.current?.value ?? typed);
  };
  const takeWayOut = (): void => {
    focus();
    wayOut?.onClick();
  };
  const letters = [...keys].map((letter) =>
    isShifted && letter !== "ß" ? letter.toLocaleUpperCase(lang) : letter,
  );
  return (
    <form class="spell" onSubmit={submit}>
      <section class="spell-card card" data-tone={props.isRight ? "right" : undefined}>
        {props.children}
        <p class="spell-message" role="status">
          {message}
        </p>
      </section>
      <div class="spell-field">
        <input
          ref={field}
          type="text"
          aria-label={text.answer}
          placeholder={props.placeholder}
          lang={lang}
          dir="auto"
          maxLength={MAX_ANSWER_LENGTH}
          enterkeyhint="go"
          value={typed}
          onInput={(event) => onType(event.currentTarget.value)}
          {...UNAIDED}
        />
        <Button
          label={props.action}
          look="primary"
          type="submit"
          disabled={props.isIdle}
          {...keepFocus}
        />
      </div>
      <div class="spell-keys">
        {keys && (
          <fieldset aria-label={text.keys} lang={lang} data-repeats>
            {props.withCapitals && (
              <button
                type="button"
                aria-label={text.capitals}
                aria-pressed={isShifted}
                onClick={() => setShifted(!isShifted)}
                {...keepFocus}
              >
                ⇧
              </button>
            )}
            {letters.map((letter, at) => (
              <button key={at} type="button" onClick={() => insert(letter)} {...keepFocus}>
                {letter}
              </button>
            ))}
          </fieldset>
        )}
        {wayOut && (
          <Button
            label={wayOut.label}
            look="link"
            disabled={wayOut.disabled}
            onClick={takeWayOut}
            {...keepFocus}
          />
        )}
      </div>
    </form>
  );
}
