import type { JSX } from "preact";
import { lobbyText } from "../../locales/room.ts";
import "./code-tiles.css";

export function CodeTiles({
  code,
  label: name = lobbyText().code,
}: {
  code: string;
  label?: string;
}): JSX.Element {
  const label = `${name}: ${[...code].join(" ")}`;
  return (
    <p
      class="code-tiles display"
      role="img"
      aria-label={label}
      translate={false}
      data-testid="room-code"
      style={{ "--signs": code.length }}
    >
      {[...code].map((sign, index) => (
        <span key={index}>{sign}</span>
      ))}
    </p>
  );
}
