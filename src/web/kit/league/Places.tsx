import type { JSX } from "preact";
import type { DailyPlay } from "../../../core/daily/marking.ts";
import { isPassing } from "../../../protocol/api.ts";
import { leagueText } from "../../locales/league.ts";
import { type KnownLeague, leagues } from "../../storage/leagues.ts";
import { useToday } from "../../ui/use-today.ts";
import type { PlayedGame } from "../records/game-records.ts";
import { usePolled } from "../remote/requests.tsx";
import { explainFailure } from "../room/failures.ts";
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

export function Places({ game }: { game: PlayedGame }): JSX.Element {
  return (
    <>
      {leagues.value.map((league) => {
        const play = playFor(league, game);
        return play && <Place key={league.code} league={league} id={game.id} play={play} />;
      })}
    </>
  );
}
