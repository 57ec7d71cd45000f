import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { Fragment } from "preact";
import type { Mark, Row } from "../../core/game/marks.ts";
import { commonText } from "../locales/play.ts";
import { useLettersLang } from "./letters-language.ts";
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
  /** In the place of `letters`, for a row that changes with every key and is not drawn again. */
  typed?: readonly ReadonlySignal<string>[];
  marks?: readonly Mark[];
  length?: number;
  /** "_" for each tile, among signs that are given. */
  shape?: string;
  label?: string | ReadonlySignal<string>;
  class?: string;
  testId?: string;
}

/** In tiles: what a run of given signs takes. */
function widthOfGiven(signs: string): number {
  return [...signs].reduce((width, sign) => width + (sign === " " ? 0.25 : 0.34), 0);
}

/** How many tiles wide a row is. */
export function columnsOf({ length, shape = "" }: { length: number; shape?: string }): number {
  return shape
    .split("_")
    .reduce((width, signs) => width + (signs ? widthOfGiven(signs) + 0.1 : 0) / 1.1, length);
}

/** One row of letter tiles. Its size comes from the `--tile` that it inherits. */
export function Tiles(props: TilesProps): JSX.Element {
  const { letters, marks, length = marks?.length ?? letters.length } = props;
  const label = props.label ?? (marks ? describeRow({ guess: letters, marks }) : letters);
  const language = useLettersLang();
  const given = props.shape?.split("_") ?? [];
  const givenAt = (index: number): JSX.Element | null => {
    const signs = given[index];
    return signs ? (
      <span class="given" style={{ "--signs": widthOfGiven(signs) }}>
        {signs}
      </span>
    ) : null;
  };
  return (
    <div
      translate={false}
      class={`tiles ${props.class ?? ""}`}
      role="img"
      aria-label={label}
      data-testid={props.testId}
    >
      {Array.from({ length }, (_, index) => (
        <Fragment key={index}>
          {givenAt(index)}
          <span
            class="tile"
            lang={language}
            data-mark={marks?.[index]}
            style={{ "--index": index }}
          >
            {props.typed?.[index] ?? letters[index]}
          </span>
        </Fragment>
      ))}
      {givenAt(length)}
    </div>
  );
}
