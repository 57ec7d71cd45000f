import type { JSX } from "preact";
import type { Standing } from "../../../core/room/view.ts";
import { matchText } from "../../i18n/match.ts";
import type { RoomProps } from "../live-room.ts";
import { Name } from "../Name.tsx";
import "./score-table.css";

function byTally(standings: readonly Standing[]): Standing[] {
  return standings
    .filter(
      ({ presence, playing, totalPoints }) => presence !== "kicked" && (playing || totalPoints),
    )
    .sort((a, b) => b.wins - a.wins || b.totalPoints - a.totalPoints);
}

/** Wins and words over all of the room's matches. */
export function Tally({ room, view }: RoomProps): JSX.Element {
  const text = matchText();
  return (
    <section class="card">
      <h2>{text.tally(view.matchNumber)}</h2>
      <table class="score-table" data-testid="tally">
        <thead>
          <tr>
            <th>{text.player}</th>
            <th>{text.wins}</th>
            <th>{text.words}</th>
          </tr>
        </thead>
        <tbody>
          {byTally(room.standings.value).map((member) => (
            <tr key={member.seat} aria-current={member.seat === room.seat.value?.seat || undefined}>
              <th scope="row">
                <Name of={member} />
              </th>
              <td>{member.wins}</td>
              <td>{member.totalPoints}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
