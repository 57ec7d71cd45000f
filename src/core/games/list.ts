import type { Games } from "../engine/game.ts";
import { doedle } from "./doedle/game.ts";
import { wheelGame } from "./wheel/game.ts";

/** The games that a room can play. A new room starts with the first. */
export const GAMES: Games = [doedle, wheelGame];
