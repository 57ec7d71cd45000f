import type { JSX } from "preact";
import type { Standing } from "../../../../core/room/view.ts";
import { talliedGame } from "../../../../core/room/view.ts";
import { roomGame } from "../../../games/rooms.ts";
import { formatNumber } from "../../../locales/format.ts";
import { commonText } from "../../../locales/play.ts";
import { lobbyText, matchText } from "../../../locales/room.ts";
import type { RoomProps } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import { ColumnHeads } from "../../../ui/ColumnHeads.tsx";
import { useLongList } from "../../../ui/use-long-list.tsx";
import "../../../ui/score-table.css";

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
  const points = `${commonText().points} (${roomGame(talliedGame(view)).name()})`;
  const players = byTally(room.standings.value);
  const { shown, search, more } = useLongList(
    players,
    ({ name }) => name,
    ({ seat }) => seat === room.seat.value?.seat,
  );
  return (
    <section class="card">
      <h2>{text.tally(view.matchNumber)}</h2>
      {search}
      <table class="score-table" data-testid="tally">
        <ColumnHeads heads={[text.player, text.wins, points]} />
        <tbody>
          {view.teams.length > 1 &&
            view.teams
              .map((team, side) => ({ ...team, side }))
              .sort((a, b) => b.wins - a.wins || b.totalPoints - a.totalPoints)
              .map(({ side, wins, totalPoints }) => (
                <tr key={`team ${side}`}>
                  <th scope="row">
                    <Name of={nameSide([], { teams: view.teams.length }, side)} />
                  </th>
                  <td>{wins}</td>
                  <td>{formatNumber(totalPoints)}</td>
                </tr>
              ))}
        </tbody>
        <tbody>
          {view.teams.length > 1 && (
            <tr>
              <th scope="rowgroup" colSpan={3} class="muted">
                {lobbyText().players(players.length)}
              </th>
            </tr>
          )}
          {shown.map((member) => (
            <tr
              key={member.seat}
              class={view.teams.length > 1 ? "member" : undefined}
              aria-current={member.seat === room.seat.value?.seat || undefined}
            >
              <th scope="row">
                <Name of={member} />
              </th>
              <td>{member.wins}</td>
              <td>{formatNumber(member.totalPoints)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}
