import type { JSX } from "preact";
import type { Run } from "../../../core/game/played.ts";
import type { DailyPlay } from "../../../core/modes/daily/marking.ts";
import { isPassing } from "../../../protocol/failure.ts";
import { type KnownLeague, leagues } from "../../data/leagues.ts";
import { leagueText } from "../../locales/league.ts";
import { explainFailure } from "../../ui/remote/failures.ts";
import { usePolled } from "../../ui/remote/requests.tsx";
import { useToday } from "../../ui/use-today.ts";
import { playFor, post } from "./posting.ts";

const REFRESH_MS = 20_000;

function Place({
  league,
  id,
  play,
}: {
  league: KnownLeague;
  id: string;
  play: DailyPlay;
}): JSX.Element {
  const text = leagueText();
  const { value, failure } = usePolled(id, () => post(league, id, play), REFRESH_MS);
  const placed = play.date === useToday() ? text.placeToday : text.placeThen;
  return (
    <p role="status" data-testid="league-place">
      <a href={`/l/${league.code}`} dir="auto">
        {league.title}
      </a>
      {": "}
      {value ? (
        <b class="display">{placed(value.place, value.of)}</b>
      ) : (
        failure && (isPassing(failure) ? text.waits : explainFailure(failure))
      )}
    </p>
  );
}

export function Places({ run }: { run: Run }): JSX.Element {
  return (
    <>
      {leagues.value.map((league) => {
        const play = playFor(league, run);
        return play && <Place key={league.code} league={league} id={run.id} play={play} />;
      })}
    </>
  );
}
