import type { JSX } from "preact";
import { localDate } from "../../../core/base/dates.ts";
import type { ArenaLine } from "../../../core/ladder/arena-view.ts";
import { STREAK } from "../../../core/ladder/field.ts";
import { formatDate, formatMoment } from "../../locales/dates.ts";
import { formatClock } from "../../locales/format.ts";
import { arenaText, ladderText } from "../../locales/ladder.ts";
import { statsText } from "../../locales/results.ts";
import { matchText } from "../../locales/room.ts";
import { PodiumSteps, type Step } from "../../match/PodiumSteps.tsx";
import { Name, type Named } from "../../match/room/Name.tsx";
import { ColumnHeads } from "../../ui/ColumnHeads.tsx";
import { PlaceIcon } from "../../ui/PlaceIcon.tsx";
import { shortList } from "../../ui/short-list.ts";
import { useSeconds } from "../../ui/use-seconds.ts";
import type { LiveArena } from "./use-arena.ts";
import "../../ui/score-table.css";
import "./arena.css";

/** Before that, the date says more than a clock. */
const COUNTED_SECONDS = 2 * 3600;

type Props = { arena: LiveArena };

export function namedIn({ name }: Pick<ArenaLine, "name">): Named {
  return { name: name || ladderText().nobody, bot: null };
}

export function ArenaClock({ arena }: Props): JSX.Element {
  const text = arenaText();
  const { stage, dueAt, startsAt } = arena;
  const seconds = useSeconds(() => dueAt - performance.now());
  if (stage === "closing" || stage === "over")
    return <p class="arena-clock display">{text.stages[stage]}</p>;
  return (
    <p class="arena-clock display" role="timer">
      {seconds > COUNTED_SECONDS ? text.starts : text.stages[stage]}{" "}
      <b data-testid="countdown">
        {seconds > COUNTED_SECONDS ? formatMoment(startsAt) : formatClock(seconds * 1000)}
      </b>
    </p>
  );
}

export function ArenaTable({ arena, lines }: Props & { lines: readonly ArenaLine[] }): JSX.Element {
  const text = arenaText();
  if (lines.length === 0) return <p class="muted">{text.noPlayers}</p>;
  const rest = arena.players - lines.length;
  return (
    <div>
      <table class="score-table arena-table" data-testid="standings">
        <ColumnHeads
          heads={[matchText().place, matchText().player, matchText().wins, text.points]}
        />
        <tbody>
          {lines.map((line) => (
            <tr key={line.id} aria-current={line.isYou || undefined}>
              <td>{line.matches > 0 ? line.place : "–"}</td>
              <th scope="row">
                <span>
                  <Name of={namedIn(line)} />
                  {line.streak >= STREAK - 1 && arena.stage !== "over" && (
                    <span
                      class="arena-streak"
                      role="img"
                      aria-label={text.streak(line.streak)}
                      title={text.streak(line.streak)}
                    >
                      <PlaceIcon name="bolt" />
                    </span>
                  )}
                  {line.isPlaying && <small>{text.inMatch}</small>}
                </span>
              </th>
              <td>{`${line.wins}/${line.matches}`}</td>
              <td key={line.points} class="arena-points">
                {line.points}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rest > 0 && <p class="muted">{matchText().andMore(rest)}</p>}
    </div>
  );
}

export function ArenaPodium({ arena: { table } }: Props): JSX.Element {
  const stepAt = (place: number): Step | null => {
    const placed = table.filter((line) => line.place === place && line.points > 0);
    const [first] = placed;
    if (!first) return null;
    return {
      named: placed.map(namedIn),
      count: placed.length,
      score: statsText().points(first.points),
    };
  };
  if (!stepAt(1)) return <p class="no-winner display">{arenaText().noWinner}</p>;
  return <PodiumSteps stepAt={stepAt} />;
}

export function Winners({ arena: { winners } }: Props): JSX.Element {
  return (
    <ul class="arena-winners" data-testid="arena-winners">
      {winners.map(({ startsAt, names, points }) => (
        <li key={startsAt}>
          <PlaceIcon name="trophy" />
          {`${formatDate(localDate(startsAt), "short")}: ${shortList(names.map((name) => namedIn({ name }).name))}, ${statsText().points(points)}`}
        </li>
      ))}
    </ul>
  );
}
