import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import "./confetti.css";

const PAINTS = ["tomato", "sun", "teal", "plum", "mint", "sky"];
const LETTERS = "DOEDLE";

/** Two bursts of little letter tiles, from the bottom corners. It takes no clicks. */
export function Confetti(): JSX.Element {
  const pieces = useMemo(
    () =>
      Array.from({ length: 72 }, (_, index) => (
        <i
          key={index}
          data-sign={index % 3 ? "" : LETTERS[(index / 3) % LETTERS.length]}
          style={{
            left: index % 2 ? "100%" : "0",
            background: `var(--${PAINTS[Math.floor(Math.random() * PAINTS.length)]})`,
            "--across": `${(index % 2 ? -1 : 1) * (5 + Math.random() * 80)}vw`,
            "--up": `${-45 - Math.random() * 55}vh`,
            "--turn": `${Math.random() * 1400 - 700}deg`,
            "--wait": `${Math.random() * 600}ms`,
          }}
        />
      )),
    [],
  );
  return (
    <div class="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}
