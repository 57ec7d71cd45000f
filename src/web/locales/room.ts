import { defineArea } from "./areas.ts";
import type * as en from "./en/room.ts";

const texts = defineArea(import.meta.glob<typeof en>("./*/room.ts"));

export const lobbyText = texts("lobby");
export const hostText = texts("host");
export const lessonText = texts("lesson");
export const matchText = texts("match");
export const failureText = texts("failure");
export const replayText = texts("replay");
export const doedleRoomText = texts("doedleRoom");
export const wheelRoomText = texts("wheelRoom");
export const teamsText = texts("teams");
export const operatorText = texts("operator");
