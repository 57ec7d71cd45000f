import type { JSX } from "preact";
import { matchText } from "../locales/room.ts";
import { suddenDeathTitle } from "./clocks.tsx";
import { LastSolvers } from "./LastSolvers.tsx";
import type { MatchProps } from "./room/live-room.ts";
import { Name } from "./room/Name.tsx";
import "./count-in.css";

/** In a rated match: who plays, with their ratings. */
function Versus({ room, view: { duel } }: MatchProps): JSX.Element | null {
  return (
    duel && (
      <ul class="count-in-solvers">
        {room.standings.value.map((standing) => (
          <li key={standing.seat}>
            <Name of={standing} /> {duel.sides[standing.seat]?.rating}
          </li>
        ))}
      </ul>
    )
  );
}

/** The three seconds before a word, with who got the last one. Null seconds: the match is paused. */
export function CountIn({
  seconds,
  ...props
}: MatchProps & { seconds: number | null }): JSX.Element {
  const { match } = props;
  const text = matchText();
  const suddenDeath = match.stage === "sudden-death";
  if (seconds === null) {
    return (
      <div class="count-in">
        <p class="count-in-title display">{text.paused}</p>
      </div>
    );
  }
  return (
    <div class={suddenDeath ? "count-in deadly" : "count-in"}>
      <p class="count-in-title display">{suddenDeath ? suddenDeathTitle(match) : text.getReady}</p>
      <p key={seconds} class="count-in-number display">
        {seconds}
      </p>
      {match.wordNumber === 0 && <Versus {...props} />}
      {!suddenDeath && <LastSolvers {...props} class="count-in-solvers" />}
    </div>
  );
}
