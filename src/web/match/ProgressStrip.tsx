import type { JSX } from "preact";
import type { Standing } from "../../core/room/view.ts";
import { lobbyText } from "../locales/room.ts";
import "./progress.css";

/** How many of their tries a player has used on the word in play. */
export function ProgressStrip({
  of,
  tries,
  label,
}: {
  of: Standing;
  tries: number;
  label: string;
}): JSX.Element {
  const { progress, board, presence } = of;
  if (presence !== "online") return <small class="progress offline">{lobbyText().offline}</small>;
  return (
    <span
      class="progress"
      role="img"
      aria-label={label}
      data-board={board}
      style={{ "--used": progress, "--rows": tries }}
    />
  );
}
