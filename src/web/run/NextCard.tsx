import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { pupilText } from "../locales/homework.ts";
import { Button } from "../ui/Button.tsx";
import "../ui/held.css";

/** Lies over the keyboard once a word is over. It has the focus, so Enter goes on. */
export function NextCard({ onNext }: { onNext: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus(), []);
  return (
    <div class="held card">
      <Button label={pupilText().next} look="primary large" ref={button} onClick={onNext} />
    </div>
  );
}
