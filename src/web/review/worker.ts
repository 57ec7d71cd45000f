import { type ReviewRequest, reviewBoard } from "../../solver/review.ts";

addEventListener("message", ({ data }: MessageEvent<ReviewRequest>) => {
  postMessage(reviewBoard(data));
});
