import type { JSX } from "preact";
import type { Game } from "../storage/game-records.ts";
import { DoedleReview } from "./DoedleReview.tsx";
import { WheelReview } from "./WheelReview.tsx";
import "./review.css";

/** The content of the review dialog, for any finished game. */
export function Review({ game }: { game: Game }): JSX.Element {
  return game.game === "wheel" ? <WheelReview game={game} /> : <DoedleReview game={game} />;
}
