import type { Closure } from "../../../protocol/connection-types.ts";
import { boardText } from "../../locales/play.ts";
import { failureText } from "../../locales/room.ts";
import type { RoomGame } from "./room-game.ts";

/** A refusal of a move needs its game, which has the words for it. */
export function explainFailure(failure: { readonly refused: Closure }, game?: RoomGame): string {
  const texts: Record<Closure, string> = { ...boardText().refusals, ...failureText() };
  return game?.explain(failure) ?? texts[failure.refused];
}
