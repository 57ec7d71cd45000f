import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import "./searching.css";

/** Tiles that turn while a rival is looked for. It takes the focus from the button that it has replaced. */
export function Searching({ title }: { title: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <div class="searching">
      <div aria-hidden="true">
        {[0, 1, 2, 3, 4].map((index) => (
          <span key={index} style={{ "--index": index }} />
        ))}
      </div>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
    </div>
  );
}
