import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pupilText } from "../../locales/homework.ts";
import "../match/count-in.css";

/** Lies over the keyboard once a word is over. It has the focus, so Enter goes on. */
export function NextCard({ onNext }: { onNext: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="held card">
      <button ref={button} type="button" class="button primary large" onClick={onNext}>
        {pupilText().next}
      </button>
    </div>
  );
}
