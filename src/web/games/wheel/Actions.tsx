import type { JSX } from "preact";
import type { WheelGame, WheelMatchGame } from "../../kit/records/game-records.ts";
import { GameActions } from "../../kit/results/GameActions.tsx";
import { deferred } from "../../ui/deferred.tsx";

const Review = deferred(async () => (await import("./review/WheelReview.tsx")).WheelReview);

export function WheelActions({ game }: { game: WheelGame | WheelMatchGame }): JSX.Element {
  return <GameActions game={game} review={game.game === "wheel" && <Review game={game} />} />;
}
