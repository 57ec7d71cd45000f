import type { ComponentChildren, JSX } from "preact";
import { groupBy } from "../../../../core/base/group.ts";
import type { Seat } from "../../../../core/match/match.ts";
import type { Placing } from "../../../../core/match/ranking.ts";
import { winnersOf } from "../../../../core/match/ranking.ts";
import { formatNumber, isolate } from "../../../locales/format.ts";
import { matchText, teamsText } from "../../../locales/room.ts";
import { explainPlacing } from "../../../match/reasons.ts";
import type { Named } from "../../../match/room/Name.tsx";
import { Name } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import { ColumnHeads } from "../../../ui/ColumnHeads.tsx";
import { useLongList } from "../../../ui/use-long-list.tsx";
import type { Outcome } from "./outcome.ts";
import { membersOf } from "./outcome.ts";
import "../../../ui/score-table.css";

interface RankingProps extends Outcome {
  from?: number;
  to?: number;
  /** Teams go without their members. */
  brief?: boolean;
  children?: ComponentChildren;
}

/** A side, which has a `placing`, or a member of a team. */
interface Line {
  readonly seat?: Seat;
  readonly named: Named;
  readonly place: number;
  readonly points: number;
  readonly placing?: Placing;
  readonly note?: false | string[];
  /** For a member who is missing from some or all of their team's mean. */
  readonly counted?: string;
}

const NAMES_IN_BRIEF = 12;

export function Ranking({ from = 0, to, brief, children, ...outcome }: RankingProps): JSX.Element {
  const text = matchText();
  const { game, rules, ranking, players, viewer, isPart } = outcome;
  const sides = ranking.slice(from, to);
  const below = ranking.length - from - sides.length;
  const hasWinner = winnersOf(ranking).length > 0;
  const bySide = groupBy(players, ({ side }) => side);
  const rounds = Math.max(0, ...players.map(({ counted }) => counted));
  const explainCount = (counted: number): string | undefined => {
    if (rules.pooled || counted === rounds) return undefined;
    return counted > 0 ? teamsText().countedIn(counted, rounds) : teamsText().notCounted;
  };
  const lines = sides.flatMap((placing): Line[] => {
    const own = bySide.get(placing.side) ?? [];
    const members = rules.teams && !isPart ? membersOf(own, placing.side) : [];
    const named = nameSide(own, rules, placing.side);
    const note = brief && members.slice(0, NAMES_IN_BRIEF).map(({ name }) => isolate(name));
    return [
      { ...placing, named, seat: rules.teams ? undefined : placing.side, placing, note },
      ...(brief ? [] : members).map(({ seat, name, bot, place, points, counted }) => ({
        seat,
        named: { name, bot },
        place,
        points,
        counted: explainCount(counted),
      })),
    ];
  });
  const { shown, search, more } = useLongList(
    lines,
    ({ named }) => named.name,
    ({ seat }) => seat === viewer || seat === undefined,
  );
  return (
    <section class="card">
      <h2>{text.finalRanking}</h2>
      {search}
      <table class="score-table" data-testid="ranking">
        <ColumnHeads
          heads={[
            text.place,
            rules.teams ? teamsText().team : text.player,
            game.wording(rules).points,
          ]}
        />
        <tbody>
          {shown.map(({ seat, named, place, points, placing, note, counted }) => (
            <tr
              key={seat ?? named.name}
              class={placing ? undefined : "member"}
              aria-current={seat === viewer || undefined}
            >
              <td>{placing && (hasWinner ? place : "–")}</td>
              <th scope="row">
                {!placing && hasWinner && `${place}. `}
                <Name of={named} />
                {placing && <small>{explainPlacing(placing, ranking)}</small>}
                {counted && <small>{counted}</small>}
                {note && <small class="one-line">{note.join(", ")}</small>}
              </th>
              <td>{formatNumber(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      {children}
      {below > 0 && <p class="muted">{text.andMore(below)}</p>}
      {rules.meanByWord && <small class="muted">{teamsText().meanNote}</small>}
    </section>
  );
}
