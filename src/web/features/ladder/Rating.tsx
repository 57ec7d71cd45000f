import type { JSX } from "preact";
import { ladderText } from "../../locales/ladder.ts";

/** A question mark follows one that is still provisional. It has no separator, as players know ratings. */
export function Rating(props: { rating: number; provisional: boolean }): JSX.Element {
  return (
    <>
      {props.rating}
      {props.provisional && (
        <span role="img" aria-label={` (${ladderText().provisionalMark})`}>
          ?
        </span>
      )}
    </>
  );
}
