import type { JSX } from "preact";
import { matchText } from "../../i18n/match.ts";
import { Name } from "../Name.tsx";
import { type MatchProps, suddenDeathTitle } from "./clocks.tsx";
import "./count-in.css";

/** The three seconds before a word, with who got the last one. Null seconds: the match is paused. */
export function CountIn({
  room,
  match,
  seconds,
}: MatchProps & { seconds: number | null }): JSX.Element {
  const text = matchText();
  const suddenDeath = match.stage === "sudden-death";
  const solvers = match.lastSolvers.flatMap((seat) => room.standings.value[seat] ?? []);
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
      {!suddenDeath && solvers.length > 0 && (
        <p class="count-in-solvers">
          {text.gotIt}
          {solvers.map((solver) => (
            <Name key={solver.seat} of={solver} />
          ))}
        </p>
      )}
    </div>
  );
}
