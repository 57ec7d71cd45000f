import type { JSX } from "preact";
import { challengeText } from "../i18n/challenge.ts";
import { commonText } from "../i18n/common.ts";
import { statsText } from "../i18n/stats.ts";
import { wheelText } from "../i18n/wheel.ts";
import { foldWheel, newWheel, type WheelGame } from "../storage/game-records.ts";
import { loadGame } from "../storage/games.ts";
import { Counter } from "../ui/Status.tsx";
import { WheelPlay } from "../wheel/WheelPlay.tsx";
import type { WheelChallenge } from "./challenge.ts";
import { GhostStrip } from "./GhostStrip.tsx";
import { ghostStanding, wheelWinner } from "./race.ts";

interface WheelRaceProps {
  name: string;
  game: WheelGame;
  challenge: WheelChallenge;
}

export async function openWheelRace(id: string, { setup }: WheelChallenge): Promise<WheelGame> {
  const stored = await loadGame(id);
  if (stored?.game === "wheel") return stored;
  return newWheel(id, { kind: "challenge" }, setup);
}

function Ghost({ name, game, challenge }: WheelRaceProps): JSX.Element {
  const wheel = foldWheel(game);
  const [points, lives] = ghostStanding(challenge, wheel);
  return (
    <>
      <GhostStrip name={name} started={wheel.spins > 0}>
        <Counter icon="heart" label={wheelText().lives} value={lives} testId="ghost-lives" />
        <Counter icon="star" label={commonText().points} value={points} testId="ghost-score" />
      </GhostStrip>
      <p class="ghost-verdict display" role="status" data-testid="duel">
        {wheel.status !== "playing" && challengeText().winners(name)[wheelWinner(challenge, wheel)]}
      </p>
    </>
  );
}

export function WheelRace(props: WheelRaceProps): JSX.Element {
  return (
    <WheelPlay
      title={statsText().challenge}
      game={props.game}
      solving={props.challenge.solving}
      extra={(known) => <Ghost {...props} game={known} />}
    />
  );
}
