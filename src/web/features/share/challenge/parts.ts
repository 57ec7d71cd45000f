import { webGame } from "../../../games/list.ts";
import type { WebGame } from "../../../run/web-game.ts";

/** Of a game that is known to have challenges. */
export function challengeParts(game: string): NonNullable<WebGame["challenge"]> {
  const { challenge } = webGame(game);
  if (!challenge) throw new Error(`"${game}" has no challenges.`);
  return challenge;
}
