import type { HomeCard } from "../run/web-game.ts";

/** The home page loads nothing of a game but its `card.tsx`. They stand in the order of their folders. */
export const GAME_CARDS = Object.values(
  import.meta.glob<HomeCard>("./*/card.tsx", { import: "card", eager: true }),
);
