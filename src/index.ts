export type { Mark, Row } from "./core/game/marks.ts";
export { followsHardMode } from "./core/games/doedle/hard-mode.ts";
export { markGuess } from "./core/games/doedle/marks.ts";
