import type { JSX } from "preact";
import { WheelPlay } from "../../games/wheel/solo/WheelPlay.tsx";
import type { WheelChallenge } from "../../kit/challenge/challenge.ts";
import { LeaguePlaces } from "../../kit/league/LeaguePlaces.tsx";
import { foldWheel, newWheel, type Rival, type WheelGame } from "../../kit/records/game-records.ts";
import { loadGame } from "../../kit/records/games.ts";
import { challengeText } from "../../locales/home.ts";
import { commonText, wheelText } from "../../locales/play.ts";
import { statsText } from "../../locales/results.ts";
import { Counter } from "../../ui/Status.tsx";
import { useToday } from "../../ui/use-today.ts";
import { asDaily, describeDaily } from "./as-daily.ts";
import { nameOf, verdictOf } from "./Duel.tsx";
import { GhostStrip } from "./GhostStrip.tsx";
import { ghostScore } from "./race.ts";

interface WheelRaceProps {
  rival: Rival;
  game: WheelGame;
  challenge: WheelChallenge;
}

export async function openWheelRace(
  id: string,
  name: string,
  challenge: WheelChallenge,
): Promise<WheelRaceProps> {
  const [points = 0, lives = 0] = challenge.ghost.at(-1) ?? [];
  const rival: Rival = { name, score: [Number(challenge.won), points, lives] };
  const daily = await asDaily(challenge);
  const stored = daily ? daily.stored : await loadGame(id);
  const origin = daily?.origin ?? { kind: "challenge", rival };
  const game =
    stored?.game === "wheel" ? stored : newWheel(daily?.id ?? id, origin, challenge.setup);
  return { rival, game, challenge };
}

function Ghost({ rival, game, challenge }: WheelRaceProps): JSX.Element {
  const wheel = foldWheel(game);
  const [points, lives] = ghostScore(challenge, wheel);
  const terms = [
    describeDaily(game.origin, useToday()),
    challenge.solving && challengeText().maySolve,
  ].filter((term) => typeof term === "string");
  return (
    <>
      <GhostStrip name={nameOf(rival)} started={wheel.spins > 0} terms={terms}>
        <Counter icon="heart" label={wheelText().lives} value={lives} testId="ghost-lives" />
        <Counter icon="star" label={commonText().points} value={points} testId="ghost-score" />
      </GhostStrip>
      {wheel.status !== "playing" && <LeaguePlaces game={game} />}
    </>
  );
}

export function WheelRace(props: WheelRaceProps): JSX.Element {
  return (
    <WheelPlay
      title={statsText().challenge}
      game={props.game}
      solving={props.challenge.solving}
      verdict={(played) => verdictOf(played, props.rival)}
      extra={(known) => <Ghost {...props} game={known} />}
    />
  );
}
