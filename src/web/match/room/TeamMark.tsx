import type { JSX } from "preact";
import { teamsText } from "../../locales/room.ts";
import "./team.css";

/** Each team has a shape as well as a colour. */
const SHAPES = [
  "M12 2a10 10 0 1 0 .1 0",
  "M3 3h18v18H3z",
  "M12 2l11 19H1z",
  "M12 1l11 11-11 11L1 12z",
  "M12 1l3 7.5 8 .5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l8-.5z",
  "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z",
  "M12 22C-2 13 2 3 8 3c2 0 3 1 4 3 1-2 2-3 4-3 6 0 10 10-4 19z",
  "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
];

export function teamName(team: number): string {
  const text = teamsText();
  return text.named(text.names[team] ?? "");
}

export function TeamMark({ team }: { team: number }): JSX.Element {
  return (
    <svg
      class="team-mark"
      viewBox="0 0 24 24"
      data-team={team}
      role="img"
      aria-label={teamName(team)}
    >
      <path d={SHAPES[team]} />
    </svg>
  );
}
