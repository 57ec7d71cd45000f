import type { JSX } from "preact";
import { matchText } from "../../i18n/match.ts";
import { Name } from "../Name.tsx";
import type { MatchProps } from "../play/clocks.tsx";
import { explainPlacing } from "./reasons.ts";
import "./score-table.css";

export function Ranking({
  room,
  match,
  from = 0,
  to,
}: MatchProps & { from?: number; to?: number }): JSX.Element {
  const text = matchText();
  const { ranking } = match;
  const shown = ranking.slice(from, to);
  const below = ranking.length - from - shown.length;
  return (
    <section class="card">
      <h2>{text.finalRanking}</h2>
      <table class="score-table" data-testid="ranking">
        <thead>
          <tr>
            <th>{text.place}</th>
            <th>{text.player}</th>
            <th>{text.words}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((placing) => {
            const member = room.standings.value[placing.seat];
            return (
              <tr
                key={placing.seat}
                aria-current={placing.seat === room.seat.value?.seat || undefined}
              >
                <td>{placing.place}</td>
                <th scope="row">
                  {member && <Name of={member} />}
                  <small>{explainPlacing(placing, ranking)}</small>
                </th>
                <td>{placing.points}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {below > 0 && <p class="muted">{text.andMore(below)}</p>}
    </section>
  );
}
