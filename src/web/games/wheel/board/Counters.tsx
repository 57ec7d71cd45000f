import type { JSX } from "preact";
import { commonText } from "../../../locales/play.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { Counter } from "../../../ui/Status.tsx";

/** `of` goes before the handles that tests find them by. */
export function Counters({
  lives,
  points,
  of = "",
}: {
  lives: number;
  points: number;
  of?: string;
}): JSX.Element {
  return (
    <>
      <Counter icon="heart" label={wheelText().lives} value={lives} testId={`${of}lives`} />
      <Counter icon="star" label={commonText().points} value={points} testId={`${of}score`} />
    </>
  );
}
