import type { JSX } from "preact";
import { formatNumber } from "../locales/format.ts";
import { teamsText } from "../locales/room.ts";
import type { MatchProps } from "./room/live-room.ts";
import { ownStanding } from "./room/live-room.ts";
import { TeamMark } from "./room/TeamMark.tsx";
import "./room/team.css";

/** The teams as they stand, or for the room as one team, its score beside its best. */
export function TeamScores({ room, match }: MatchProps): JSX.Element | null {
  const { teams, toBeat } = match.rules;
  if (!teams) return null;
  const own = ownStanding(room)?.team;
  return (
    <ol class="team-scores display" aria-label={teamsText().title} data-testid="teams">
      {room.overview.value.teams.map(([side, points]) => (
        <li key={side} data-team={side} aria-current={side === own || undefined}>
          <TeamMark team={side} />
          {formatNumber(points)}
        </li>
      ))}
      {toBeat !== undefined && <li>{teamsText().toBeat(formatNumber(toBeat))}</li>}
    </ol>
  );
}
