import type { JSX } from "preact";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { DoedleRules } from "../../../../core/games/doedle/match/rules.ts";
import type { AloneProps } from "../../../kit/room/room-game.ts";
import { soloText } from "../../../locales/play.ts";
import { GuessArea } from "../board/GuessArea.tsx";

export function DoedleAlone({
  match: { rules },
  board,
  alert,
  onMove,
}: AloneProps<DoedleRules, unknown, BoardView>): JSX.Element {
  return (
    <GuessArea
      language={rules.language}
      rowLimit={rules.rows}
      board={board}
      previous={null}
      alert={alert}
      prompt={soloText().guess(board.rows.length + 1, rules.rows)}
      onSkip={rules.skip ? () => void onMove({ type: "skip" }) : undefined}
      onGuess={(guess) => onMove({ type: "guess", guess })}
    />
  );
}
