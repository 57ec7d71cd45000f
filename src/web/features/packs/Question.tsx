import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import "./question.css";

interface Option {
  readonly label: string;
  /** What the list's first rows come to if this is chosen. */
  readonly rows: readonly ComponentChildren[];
  readonly isChosen: boolean;
  choose(): void;
}

export function Question(props: {
  title: string;
  options: readonly Option[];
  inColumns?: boolean;
}): JSX.Element {
  const name = useId();
  return (
    <fieldset class={props.inColumns ? "pack-question columns" : "pack-question"}>
      <legend>{props.title}</legend>
      {props.options.map(({ label, rows, isChosen, choose }, at) => (
        <label key={at}>
          <span>
            <input type="radio" name={name} checked={isChosen} onChange={choose} />
            <bdi>{label}</bdi>
          </span>
          {rows.map((row, line) => (
            <small key={line} dir="auto">
              {row}
            </small>
          ))}
        </label>
      ))}
    </fieldset>
  );
}
