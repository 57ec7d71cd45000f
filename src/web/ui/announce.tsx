import { signal } from "@preact/signals";
import type { JSX } from "preact";

const lines = signal<readonly { id: number; text: string }[]>([]);
let nextId = 0;

/** Has a screen reader say something once. Each line is a new node, so a repeat is heard too. */
export function announce(text: string): void {
  lines.value = [...lines.peek().slice(-2), { id: nextId++, text }];
}

export function Announcer(): JSX.Element {
  return (
    <div class="spoken" role="log" aria-live="polite">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
