import type { JSX } from "preact";
import type { Rival, Score } from "../../../../core/game/schemas.ts";
import { winnerOf } from "../../../../core/modes/challenge.ts";
import { challengeText } from "../../../locales/home.ts";
import { ColumnHeads } from "../../../ui/ColumnHeads.tsx";
import type { Headline } from "../../../ui/Verdict.tsx";
import { challengeParts } from "./parts.ts";
import "./duel.css";

export interface DuelProps {
  game: string;
  own: Score;
  rival: Rival;
}

export const nameRival = ({ name }: Rival): string => name || challengeText().friend;

export function headlineOf({ game, own, rival }: DuelProps): Headline {
  const winner = winnerOf(game, own, rival.score);
  return { won: winner === "you", text: challengeText().winners(nameRival(rival))[winner] };
}

/** Both results of a challenge. It names no word, so a missed one stays hidden. */
export function Duel(props: DuelProps & { ownName?: string }): JSX.Element {
  const { game, own, rival, ownName } = props;
  const text = challengeText();
  const winner = winnerOf(game, own, rival.score);
  const { texts, cells: cellsOf } = challengeParts(game);
  const { heads, ranking } = texts();
  const row = (who: "you" | "ghost", name: string, score: Score): JSX.Element => (
    <tr class={who === winner ? "ahead" : ""}>
      <th scope="row">
        <bdi>{name}</bdi>
      </th>
      {cellsOf(score).map((cell, index) => (
        <td key={index}>{cell}</td>
      ))}
    </tr>
  );
  return (
    <section class="duel" data-testid="duel">
      <table>
        <ColumnHeads heads={[null, ...heads]} />
        <tbody>
          {row("you", ownName ?? text.you, own)}
          {row("ghost", nameRival(rival), rival.score)}
        </tbody>
      </table>
      <small class="muted">{ranking}</small>
    </section>
  );
}
