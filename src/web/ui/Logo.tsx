import type { JSX } from "preact";
import "./logo.css";

export function Logo(): JSX.Element {
  return (
    <div class="logo display" aria-hidden="true">
      {[..."DOEDLE"].map((letter, index) => (
        <span key={index} style={{ "--index": index }}>
          {letter}
        </span>
      ))}
    </div>
  );
}
