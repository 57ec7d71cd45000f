import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../../core/base/refusal.ts";
import type { Row } from "../../../../core/game/marks.ts";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { addRow, judgeGuess, openBoard, viewBoard } from "../../../../core/games/doedle/board.ts";
import type { DoedleRunRules, Secret } from "../../../../core/games/doedle/schemas.ts";
import { GuessArea } from "../board/GuessArea.tsx";
import { explainGuessRefusal } from "../board/messages.ts";

export interface Position {
  readonly rules: Pick<DoedleRunRules, "language" | "rows" | "hardMode" | "anyGuess" | "showHints">;
  readonly secret: Secret;
  /** The rows that are on the board already. */
  readonly given: readonly Row[];
  accepts(guess: string): boolean;
}

interface ScratchProps {
  position: Position;
  prompt: string;
  extra?: ComponentChildren;
  onRow(board: BoardView): void;
}

/** One board that is kept nowhere and counts for nothing. Its word is shown only if it is found. */
export function Scratch({ position, onRow, ...area }: ScratchProps): JSX.Element {
  const { rules, secret, given, accepts } = position;
  const [board, setBoard] = useState(() =>
    given.reduce((each, row) => addRow(each, { ...row, at: 0 }, rules.rows), openBoard(0, 0)),
  );
  const guess = async (text: string): Promise<string | null> => {
    const row = judgeGuess(board, secret, text, rules, { accepts });
    if (isRefusal(row)) return explainGuessRefusal(row) ?? "";
    const next = addRow(board, { ...row, at: 0 }, rules.rows);
    setBoard(next);
    onRow(viewBoard(next, [secret], rules, false));
    return null;
  };
  return (
    <GuessArea
      {...area}
      language={rules.language}
      rowLimit={rules.rows}
      board={viewBoard(board, [secret], rules, false)}
      previous={null}
      onGuess={guess}
    />
  );
}
