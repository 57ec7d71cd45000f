import type { BoardView } from "../../../../core/games/doedle/board.ts";
import type { Language } from "../../../../core/languages/language.ts";
import type { Key } from "../../../ui/use-keys.ts";
import { useKeys } from "../../../ui/use-keys.ts";
import type { Draft, SubmitGuess } from "./use-draft.ts";
import { useDraft } from "./use-draft.ts";
import type { Ending } from "./use-ending.ts";
import { useEnding } from "./use-ending.ts";

interface Typing extends Omit<Ending, "moveOn"> {
  readonly draft: Draft;
  /** No key does anything. */
  readonly stopped: boolean;
  onKey(key: Key): void;
}

export interface TypingProps {
  language: Language;
  /** As in a count-in or a pause. */
  locked?: boolean;
  onLetter?: () => void;
  onGuess: SubmitGuess;
}

/** Typing on a board, by either keyboard, and which board is on show meanwhile. */
export function useTyping(
  board: BoardView,
  previous: BoardView | null,
  { language, locked = false, onLetter, onGuess }: TypingProps,
): Typing {
  const [draft, press] = useDraft(board, locked, onGuess);
  const { moveOn, ...ending } = useEnding(board, previous, locked, draft);
  const stopped = locked || board.status !== "open";
  const onKey = (key: Key): void => {
    if (stopped || key === " ") return;
    if (key.length === 1) {
      moveOn();
      onLetter?.();
    }
    press(key);
  };
  useKeys(language, onKey);
  return { ...ending, draft, stopped, onKey };
}
