import type { WebGame } from "../run/web-game.ts";
import { doedleOnWeb } from "./doedle/web-game.tsx";
import { spellOnWeb } from "./spell/web-game.tsx";
import { wheelOnWeb } from "./wheel/web-game.tsx";

/** Every game, in the order in which they are offered. */
export const WEB_GAMES: readonly [WebGame, ...WebGame[]] = [doedleOnWeb, wheelOnWeb, spellOnWeb];

export function webGame(id: string | undefined): WebGame {
  return WEB_GAMES.find(({ form }) => form.id === id) ?? WEB_GAMES[0];
}
