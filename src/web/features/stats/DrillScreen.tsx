import type { JSX } from "preact";
import { WEB_GAMES } from "../../games/list.ts";

/** `?game=ID&word=N&row=N` replays one position. Without that it is the daily drill. */
export function DrillScreen(): JSX.Element | null {
  const Drill = WEB_GAMES.find((game) => game.Drill)?.Drill;
  return Drill ? <Drill /> : null;
}
