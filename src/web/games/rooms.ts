import type { RoomGame } from "../match/room/room-game.ts";
import { doedleRoomGame } from "./doedle/room/room-game.tsx";
import { spellRoomGame } from "./spell/room/room-game.tsx";
import { wheelRoomGame } from "./wheel/room/room-game.tsx";

/** The games that a room can play, in the order of the lobby. */
export const ROOM_GAMES: readonly [RoomGame, ...RoomGame[]] = [
  doedleRoomGame,
  wheelRoomGame,
  spellRoomGame,
];

export function roomGame(id: string | undefined): RoomGame {
  return ROOM_GAMES.find((game) => game.id === id) ?? ROOM_GAMES[0];
}
