import type { JSX } from "preact";
import { lobbyText } from "../../locales/room.ts";

export function Connecting(): JSX.Element {
  const text = lobbyText();
  return (
    <div class="loading">
      <h2>{text.connecting}</h2>
      <p class="muted">{text.connectingAdvice}</p>
    </div>
  );
}
