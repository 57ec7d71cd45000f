import type { JSX } from "preact";
import { MAX_TURN_SIDES } from "../../../../core/games/wheel/match/rules.ts";
import { formatNumber } from "../../../locales/format.ts";
import { matchText } from "../../../locales/room.ts";
import { standingAt } from "../../../match/room/live-room.ts";
import { Name } from "../../../match/room/Name.tsx";
import { leadersAndNeighbours } from "../../../match/room/order.ts";
import { AllButton } from "../../../match/Standings.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Chances } from "./Chances.tsx";
import type { WheelProps } from "./story.ts";
import "./wheel-room.css";

/** As many as a phone's strip holds. */
const MOST = 8;

/** The players and their points. In Turns they keep the order of play, and the turn is marked. */
export function Seats({ most = MOST, ...props }: WheelProps & { most?: number }): JSX.Element {
  const { room, match } = props;
  const { turn, mode, buzz } = match.play;
  const own = room.seat.value?.seat;
  const tied = match.ties.flat();
  const { placed, ranked } = room.overview.value;
  const mover = standingAt(room, turn?.seat);
  // In a hall, the one whose turn it is may be far from the leaders and from oneself.
  const isFar = mover && !placed.some(({ standing }) => standing === mover);
  const all = (isFar ? [...placed, { standing: mover, place: 0 }] : placed).filter(
    ({ standing }) => mode !== "toss-up" || tied.length === 0 || tied.includes(standing.side),
  );
  const isTable = mode === "turns" && all.length <= (match.rules.teams ? most : MAX_TURN_SIDES);
  const offersAll =
    own !== undefined && match.suddenDeathWords === 0 && ranked > (isTable ? all.length : most);
  const shown = isTable
    ? all
        .filter(({ standing }) => standing.board !== "none")
        .sort((a, b) => a.standing.seat - b.standing.seat)
    : leadersAndNeighbours(
        all,
        all.findIndex(({ standing }) => standing.seat === (turn?.seat ?? own)),
        most - Number(offersAll),
      );
  // In teams it is their places that count, and a name has its team's mark before it already.
  const isRanked = !match.rules.teams;
  const chips = shown.length + Number(offersAll);
  return (
    <ol
      class="seats"
      aria-label={matchText().standings}
      data-testid="standings"
      style={{
        "--seats": chips,
        "--columns": Math.ceil(chips / (chips > 6 ? 2 : 1)),
      }}
    >
      {shown.map(({ standing, place }) => (
        <li
          key={standing.seat}
          aria-current={standing.seat === ((buzz ?? turn)?.seat ?? own) || undefined}
          data-board={standing.board}
          data-presence={standing.presence}
        >
          <span class="seat-name">
            {isRanked && place === 1 && standing.points > 0 && <Icon name="crown" />}
            {isRanked && offersAll && place > 1 && <small>{`${place}.\u00a0`}</small>}
            <Name of={standing} />
          </span>
          <b key={standing.points} class="display">
            {formatNumber(standing.points)}
          </b>
          <Chances of={standing} match={match} />
        </li>
      ))}
      {offersAll && (
        <li class="seats-all">
          <AllButton {...props} />
        </li>
      )}
    </ol>
  );
}
