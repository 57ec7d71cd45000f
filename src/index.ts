export { followsHardMode } from "./core/hard-mode.ts";
export { type Mark, markGuess, type Row } from "./core/marks.ts";
