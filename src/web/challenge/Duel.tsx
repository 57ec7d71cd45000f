import type { JSX } from "preact";
import { challengeText } from "../i18n/challenge.ts";
import { formatClock } from "../i18n/text.ts";
import type { GhostRow } from "./challenge.ts";
import { type Score, scoreOf, soloWinner } from "./race.ts";
import "./duel.css";

/** Both results of a Doedle challenge. It names no word, so a missed one stays hidden. */
export function Duel(props: { name: string; own: GhostRow[][]; ghost: GhostRow[][] }): JSX.Element {
  const text = challengeText();
  const [own, ghost] = [scoreOf(props.own), scoreOf(props.ghost)];
  const winner = soloWinner(own, ghost);
  const row = (who: "you" | "ghost", name: string, score: Score): JSX.Element => (
    <tr class={who === winner ? "ahead" : ""}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      <td>{score.words}</td>
      <td>{score.words ? score.guesses : "–"}</td>
      <td>{score.words ? formatClock(score.seconds * 1000) : "–"}</td>
    </tr>
  );
  return (
    <section class="duel" data-testid="duel">
      <h3>{text.winners(props.name)[winner]}</h3>
      <table>
        <thead>
          <tr>
            <td />
            <th scope="col">{text.words}</th>
            <th scope="col">{text.guesses}</th>
            <th scope="col">{text.time}</th>
          </tr>
        </thead>
        <tbody>
          {row("you", text.you, own)}
          {row("ghost", props.name, ghost)}
        </tbody>
      </table>
      <small class="muted">{text.ranking}</small>
    </section>
  );
}
