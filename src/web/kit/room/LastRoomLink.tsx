import type { JSX } from "preact";
import { homeText } from "../../locales/home.ts";
import { lastRoom } from "../../storage/seats.ts";

/** The way back for someone who closed the tab or tapped the wrong arrow. */
export function LastRoomLink(): JSX.Element | null {
  const code = lastRoom();
  if (!code) return null;
  return (
    <a class="link last-room" href={`/r/${code}`}>
      {homeText().backToRoom(code)}
    </a>
  );
}
