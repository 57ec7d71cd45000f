import type { JSX } from "preact";
import { lobbyText } from "../i18n/lobby.ts";
import "./code-tiles.css";

export function CodeTiles({ code }: { code: string }): JSX.Element {
  const label = `${lobbyText().code}: ${[...code].join(" ")}`;
  return (
    <p class="code-tiles display" role="img" aria-label={label} data-testid="room-code">
      {[...code].map((sign, index) => (
        <span key={index}>{sign}</span>
      ))}
    </p>
  );
}
