import type { JSX } from "preact";
import { leagues } from "../../storage/leagues.ts";
import { deferred } from "../../ui/deferred.tsx";
import type { PlayedGame } from "../records/game-records.ts";
import "./league-places.css";

const Places = deferred(async () => (await import("./Places.tsx")).Places);

/** On a finished daily: where it stands in each league. Those in no league never load the code. */
export function LeaguePlaces({ game }: { game: PlayedGame }): JSX.Element {
  return <div class="league-places">{leagues.value.length > 0 && <Places game={game} />}</div>;
}
