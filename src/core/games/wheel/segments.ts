/** A point value, or one of the three special segments. */
export type Prize = number | "extra-turn" | "miss-turn" | "bankrupt";

/** Clockwise from the top. Daily games and shared links pick by index, so the order is fixed. */
// biome-ignore format: one third of the wheel to a line
export const SEGMENTS: readonly Prize[] = [
  1000, 300, 600, 100, 800, 500, "bankrupt", 700,
  200, 900, 400, 600, 1500, 300, "extra-turn", 500,
  800, 100, 1200, 400, 700, 200, "miss-turn", 500,
];
