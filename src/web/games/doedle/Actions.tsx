import type { JSX } from "preact";
import type { MatchGame, SoloGame } from "../../kit/records/game-records.ts";
import { GameActions } from "../../kit/results/GameActions.tsx";
import { deferred } from "../../ui/deferred.tsx";

const Review = deferred(async () => (await import("./review/DoedleReview.tsx")).DoedleReview);

/** A guess for several boards cannot be judged by any one of them, so those games have no review. */
export function DoedleActions({ game }: { game: SoloGame | MatchGame }): JSX.Element {
  if (game.rules.boards) return <GameActions game={game} review={null} />;
  const loadSkill = async (): Promise<number | null> =>
    (await (await import("./review/rating.ts")).ratingOf(game))?.skill ?? null;
  return <GameActions game={game} review={<Review game={game} />} loadSkill={loadSkill} />;
}
