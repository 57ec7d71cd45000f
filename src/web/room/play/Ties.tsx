import type { JSX } from "preact";
import { matchText } from "../../i18n/match.ts";
import { Name } from "../Name.tsx";
import type { MatchProps } from "./clocks.tsx";
import { Progress } from "./Progress.tsx";
import "./ties.css";

interface TiesProps extends MatchProps {
  /** The most ties to show, and the most players in each. */
  ties?: number;
  players?: number;
}

/** Sudden death as others see it: each tie, with those who have solved it on top. */
export function Ties({ room, match, ties = Infinity, players = Infinity }: TiesProps): JSX.Element {
  const text = matchText();
  const standings = room.standings.value;
  const hidden = match.ties.slice(ties).flat().length;
  return (
    <div class="ties" data-testid="standings">
      {match.ties.slice(0, ties).map((seats) => {
        const place = match.ranking.find(({ seat }) => seats.includes(seat))?.place ?? 0;
        const tied = seats
          .flatMap((seat) => standings[seat] ?? [])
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
                  <Progress of={standing} />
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
