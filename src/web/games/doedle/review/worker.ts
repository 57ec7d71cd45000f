import type { Row } from "../../../../core/game/marks.ts";
import {
  type GuessReview,
  type ReviewRequest,
  reviewBoard,
  solverGame,
} from "../../../../solver/review.ts";

/** With a `word`, the solver plays for it too. */
export interface Question {
  readonly request: ReviewRequest;
  readonly word: string | null;
}

export interface ReviewAnswer {
  readonly turns: readonly GuessReview[];
  readonly solver: readonly Row[] | null;
}

addEventListener("message", ({ data: { request, word } }: MessageEvent<Question>) => {
  const answer: ReviewAnswer = {
    turns: reviewBoard(request),
    solver: word ? solverGame(request, word) : null,
  };
  postMessage(answer);
});
