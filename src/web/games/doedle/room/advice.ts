import { FALLBACK_WORDS } from "../../../../core/games/doedle/match/rules.ts";
import { doedleRoomText } from "../../../locales/room.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";

/** Of more players than this, most never get to finish a word before its round ends. */
const CROWD = 8;

export const advise: RoomGame["advise"] = (settings, { players, packWords }) => {
  const { format, quota, countdownMs, words } = settings;
  const { noEnd, crowd } = doedleRoomText();
  if (countdownMs === null && words === null && packWords === 0) return noEnd(FALLBACK_WORDS);
  return format === "classic" && quota !== "all" && players > CROWD ? crowd : null;
};
