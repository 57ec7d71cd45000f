import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Confetti } from "./Confetti.tsx";
import { cue } from "./cues.ts";
import "./verdict.css";

export interface Headline {
  readonly won: boolean;
  readonly text: string;
}

/** The headline of a result. It takes the focus, which is how a screen reader hears of it. */
export function Verdict(props: { won: boolean; children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (props.won) cue("win");
  }, []);
  return (
    <>
      <h2 ref={heading} class="verdict" tabIndex={-1} data-testid="outcome">
        {props.children}
      </h2>
      {props.won && <Confetti />}
    </>
  );
}
