import type { JSX } from "preact";
import type { Run } from "../../../core/game/played.ts";
import { leagues } from "../../data/leagues.ts";
import { deferred } from "../../ui/deferred.tsx";
import "./league-places.css";

const Places = deferred(async () => (await import("./Places.tsx")).Places);

/** On a finished daily: where it stands in each league. Those in no league never load the code. */
export function LeaguePlaces({ run }: { run: Run }): JSX.Element {
  return <div class="league-places">{leagues.value.length > 0 && <Places run={run} />}</div>;
}
