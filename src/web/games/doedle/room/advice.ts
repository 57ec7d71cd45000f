import { FALLBACK_WORDS, MAX_MATCH_WORDS } from "../../../../core/games/doedle/match/rules.ts";
import { doedleRoomText, hostText } from "../../../locales/room.ts";
import type { RoomGame } from "../../../match/room/room-game.ts";

/** Of more players than this, most never get to finish a word before its round ends. */
const CROWD = 8;
/** About what a class takes for a word. */
const WORD_MS = 60_000;

export const advise: RoomGame["advise"] = (settings, { players, packWords }) => {
  const { format, quota, countdownMs, waitForHost } = settings;
  if (countdownMs === null && settings.words === null && packWords === 0)
    return { text: doedleRoomText().noEnd(FALLBACK_WORDS) };
  if (format !== "classic") return null;
  if (quota !== "all" && players > CROWD) return { text: doedleRoomText().crowd };
  const words = Math.min(packWords, Number(settings.words ?? MAX_MATCH_WORDS));
  if (!waitForHost || countdownMs === null || words * WORD_MS <= Number(countdownMs)) return null;
  const text = hostText();
  return {
    text: text.mayRunOut,
    remedy: { label: text.playAll(words), changes: { countdownMs: null, words } },
  };
};
