import type { JSX } from "preact";
import type { Mark, Row } from "../../core/marks.ts";
import { commonText } from "../i18n/common.ts";
import "./marks.css";
import "./tiles.css";

/** A row as a screen reader says it: "CRANE: C correct, R absent, …". */
export function describeRow({ guess, marks }: Row): string {
  const names = commonText().marks;
  const parts = marks.map((mark, index) => `${guess.charAt(index)} ${names[mark]}`.trim());
  return guess ? `${guess}: ${parts.join(", ")}` : parts.join(", ");
}

interface TilesProps {
  letters: string;
  marks?: readonly Mark[];
  length?: number;
  label?: string;
  class?: string;
  testId?: string;
}

/** One row of letter tiles. Its size comes from the `--tile` that it inherits. */
export function Tiles(props: TilesProps): JSX.Element {
  const { letters, marks, length = marks?.length ?? letters.length } = props;
  const label = props.label ?? (marks ? describeRow({ guess: letters, marks }) : letters);
  return (
    <div
      class={`tiles ${props.class ?? ""}`}
      role="img"
      aria-label={label}
      data-testid={props.testId}
    >
      {Array.from({ length }, (_, index) => (
        <span key={index} class="tile" data-mark={marks?.[index]} style={{ "--index": index }}>
          {letters[index]}
        </span>
      ))}
    </div>
  );
}
