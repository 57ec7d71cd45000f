import type { JSX } from "preact";
import type { PuzzleView } from "../../../../core/games/wheel/view.ts";
import { wheelRoomText } from "../../../locales/room.ts";
import { Tiles } from "../../../ui/Tiles.tsx";
import { marksOfTried } from "../board/PhrasePanel.tsx";

/** The letters that have been called, where no keyboard shows them. */
export function Called({ tried }: Pick<PuzzleView, "tried">): JSX.Element | null {
  const letters = tried.map(({ letter }) => letter);
  if (letters.length === 0) return null;
  return (
    <div class="called" role="img" aria-label={`${wheelRoomText().called}: ${letters.join(", ")}`}>
      <Tiles letters={letters.join("")} marks={[...marksOfTried(tried).values()]} />
    </div>
  );
}
