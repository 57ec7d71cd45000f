import type { JSX } from "preact";
import { matchText } from "../locales/room.ts";
import type { MatchProps } from "./room/live-room.ts";
import { standingAt } from "./room/live-room.ts";
import { Name } from "./room/Name.tsx";

/** Who got the word before. */
export function LastSolvers({
  room,
  match,
  class: name,
}: MatchProps & { class: string }): JSX.Element | null {
  const solvers = match.lastSolvers.flatMap((seat) => standingAt(room, seat) ?? []);
  if (solvers.length === 0) return null;
  return (
    <p class={name}>
      {matchText().gotIt}
      {solvers.map((solver) => (
        <Name key={solver.seat} of={solver} />
      ))}
      {match.moreSolvers > 0 && `+${match.moreSolvers}`}
    </p>
  );
}
