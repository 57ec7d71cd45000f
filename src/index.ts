export { followsHardMode } from "./core/games/doedle/hard-mode.ts";
export { type Mark, markGuess, type Row } from "./core/games/doedle/marks.ts";
