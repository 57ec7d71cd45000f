import type { JSX } from "preact";
import { Leaderboard } from "./Leaderboard.tsx";
import type { MatchProps } from "./room/live-room.ts";
import { Ties } from "./Ties.tsx";
import "./screen-standings.css";

/** What still reads from the back of a room. */
const SHOWN = { ties: 3, tied: 4 };

/** The leaders on the big screen, or the ties of sudden death. */
export function ScreenStandings(props: MatchProps): JSX.Element {
  if (props.match.ties.length === 0) return <Leaderboard {...props} />;
  return <Ties {...props} ties={SHOWN.ties} players={SHOWN.tied} />;
}
