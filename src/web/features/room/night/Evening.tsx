import type { JSX } from "preact";
import type { Line } from "../../../../core/room/night/state.ts";
import type { NightView } from "../../../../core/room/night/view.ts";
import { formatNumber, isolate } from "../../../locales/format.ts";
import { nightText } from "../../../locales/night.ts";
import { matchText } from "../../../locales/room.ts";
import { Everyone } from "../../../match/room/everyone.tsx";
import { ownStanding, type RoomProps } from "../../../match/room/live-room.ts";
import { Name, type Named } from "../../../match/room/Name.tsx";
import { nameSide } from "../../../match/room/order.ts";
import "./night.css";

export interface NightProps extends RoomProps {
  night: NightView;
}

export function nameLine({ room, view }: RoomProps, { side }: Line): Named {
  return nameSide(room.standings.value, { teams: view.teams.length }, side);
}

export function ownLine({ room, view, night }: NightProps): Line | undefined {
  const own = ownStanding(room);
  return night.table.find(({ side }) => side === (view.teams[0] ? own?.team : own?.seat));
}

/** The one thing to say of the table: who climbed most, or else who leads. */
export function newsOf(props: NightProps): string {
  const text = nightText();
  const { table } = props.night;
  const [climber] = table.toSorted((a, b) => b.climb - a.climb);
  const [first, second] = table;
  const name = (line: Line): string => isolate(nameLine(props, line).name);
  if (climber && climber.climb > 0) return text.climbs(name(climber), climber.climb);
  return first && second?.place !== 1 ? text.leads(name(first)) : "";
}

/** The evening's table. Each line slides from the place that it had before the round. */
export function Evening({
  most = Infinity,
  ...props
}: NightProps & { most?: number }): JSX.Element {
  const text = nightText();
  const { room, night } = props;
  const own = ownLine(props);
  const lines = night.table.slice(0, most);
  const best = Math.max(1, lines[0]?.points ?? 0);
  const [first, second] = night.table;
  const wasPlayedOff = second && second.place > 1 && second.points === first?.points;
  const isOver = night.stage === "over";
  return (
    <Everyone room={room}>
      <ol
        class="evening"
        aria-label={text.table}
        data-testid="evening"
        style={{ "--lines": lines.length }}
      >
        {lines.map((line) => {
          const { side, place, points, gain, climb } = line;
          const move = climb > 0 ? text.climbed(climb) : text.fell(-climb);
          return (
            <li
              key={side}
              aria-current={line === own || undefined}
              data-place={points > 0 ? place : undefined}
              style={{ "--climb": isOver ? 0 : climb, "--share": points / best }}
            >
              <span class="evening-place display">{place}</span>
              <Name of={nameLine(props, line)} />
              {climb !== 0 && !isOver && (
                <small class={climb > 0 ? "up" : "down"} role="img" aria-label={move}>
                  {`${climb > 0 ? "▲" : "▼"}${Math.abs(climb)}`}
                </small>
              )}
              {place === 1 && wasPlayedOff && <small>{matchText().suddenDeath}</small>}
              {gain > 0 && !isOver && (
                <small
                  class="evening-gain"
                  role="img"
                  aria-label={text.gained(gain)}
                >{`+${gain}`}</small>
              )}
              <b class="display">{formatNumber(points)}</b>
            </li>
          );
        })}
      </ol>
    </Everyone>
  );
}
