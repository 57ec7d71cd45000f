import type { JSX } from "preact";
import { lastRoom } from "../../data/seats.ts";
import { homeText } from "../../locales/home.ts";
import { Link } from "../../ui/Button.tsx";

/** The way back for someone who closed the tab or tapped the wrong arrow. */
export function LastRoomLink(): JSX.Element | null {
  const code = lastRoom();
  if (!code) return null;
  return <Link label={homeText().backToRoom(code)} look="link" href={`/r/${code}`} />;
}
