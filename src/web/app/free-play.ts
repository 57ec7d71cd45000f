import type { FreePlay } from "../run/play-props.ts";

export const FREE_PLAY = import.meta.glob<FreePlay>("../games/*/free.tsx", { import: "free" });

/** The ids of the games, which are the names of their folders. */
export const GAME_IDS = Object.keys(FREE_PLAY).map((file) => file.split("/")[2] ?? "");
