import type { JSX } from "preact";
import { groupBy } from "../../core/base/group.ts";
import { matchText } from "../locales/room.ts";
import type { MatchProps } from "./room/live-room.ts";
import { Name } from "./room/Name.tsx";
import { nameSide } from "./room/order.ts";
import "./ties.css";

interface TiesProps extends MatchProps {
  /** The most ties to show, and the most players in each. */
  ties?: number;
  players?: number;
}

/** Sudden death as others see it: each tie, with those who have solved it on top. */
export function Ties({ room, match, ties = Infinity, players = Infinity }: TiesProps): JSX.Element {
  const text = matchText();
  const { Progress } = room.game.value;
  const standings = room.standings.value;
  const bySide = groupBy(
    standings.filter(({ board }) => board !== "none"),
    ({ side }) => side,
  );
  const hidden = match.ties.slice(ties).flat().length;
  return (
    <div class="ties" data-testid="standings">
      {match.ties.slice(0, ties).map((seats) => {
        const place = match.ranking.find(({ side }) => seats.includes(side))?.place ?? 0;
        const tied = seats
          .flatMap((side) => {
            // A team stands here as its first solver, or else as whoever has tried most.
            const members = bySide.get(side) ?? [];
            const [best] = members.sort(
              (a, b) => (a.order || Infinity) - (b.order || Infinity) || b.progress - a.progress,
            );
            const { name, team = -1 } = nameSide(members, match.rules, side);
            return best ? { ...best, name, team, bot: match.rules.teams ? "" : best.bot } : [];
          })
          .sort((a, b) => (a.order || standings.length + 1) - (b.order || standings.length + 1));
        // "and 1 more" would take the place of that one.
        const listed = tied.length > players + 1 ? tied.slice(0, players) : tied;
        return (
          <section key={place} class="tie">
            <h3>{text.tieFor(place)}</h3>
            <ol>
              {listed.map((standing, index) => (
                <li key={standing.seat} class={standing.order ? "solved" : ""}>
                  <b class="display">{standing.order ? place + index : "?"}</b>
                  <Name of={standing} />
                  <Progress of={standing} match={match} />
                </li>
              ))}
            </ol>
            {listed !== tied && <p>{text.andMore(tied.length - players)}</p>}
          </section>
        );
      })}
      {hidden > 0 && <p class="ties-more">{text.andMore(hidden)}</p>}
    </div>
  );
}
