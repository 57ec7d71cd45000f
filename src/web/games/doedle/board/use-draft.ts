import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { announce } from "../../../ui/announce.tsx";
import { cue } from "../../../ui/cues.ts";
import type { Key } from "../../../ui/use-keys.ts";

/** The row that is being typed. */
export interface Draft {
  /** A signal, so that a key press draws this row and nothing else. */
  readonly letters: Signal<string>;
  /** Sent, and not yet answered. */
  readonly pending: boolean;
  readonly refusal: string | null;
  readonly refusals: number;
}

/** Resolves with the reason if the guess is refused. */
export type SubmitGuess = (guess: string, number: number) => Promise<string | null>;

function blank(): Draft {
  return { letters: signal(""), pending: false, refusal: null, refusals: 0 };
}

/** Keys typed while a guess is on its way are kept, unless the player has long stopped typing. */
const TYPE_AHEAD_MS = 2000;

export function useDraft(
  board: BoardView,
  locked: boolean,
  submit: SubmitGuess,
): [Draft, (key: Key) => void] {
  const [, redraw] = useState<object>();
  const row = `${board.number}:${board.rows.length}:${board.status}`;
  const state = useRef({ row, draft: blank() });
  const typedAhead = useRef<{ key: Key; at: number }[]>([]);
  if (state.current.row !== row) state.current = { row, draft: blank() };

  const update = (changes: Partial<Draft>): void => {
    if (state.current.row !== row) return;
    state.current = { row, draft: { ...state.current.draft, ...changes } };
    redraw(state.current);
  };

  const send = async ({ letters, refusals }: Draft): Promise<void> => {
    update({ pending: true, refusal: null });
    const refusal = await submit(letters.value, board.number);
    if (refusal === null) return;
    update({ pending: false, refusal, refusals: refusals + 1 });
    announce(refusal);
    cue("bad");
  };

  const press = (key: Key): void => {
    const { draft } = state.current;
    const letters = draft.letters.value;
    const write = (next: string): void => {
      draft.letters.value = next;
      if (draft.refusal) update({ refusal: null });
    };
    if (board.status !== "open") return;
    if (draft.pending) typedAhead.current.push({ key, at: performance.now() });
    else if (key === "Enter") letters && void send(draft);
    else if (key === "Backspace") write(letters.slice(0, -1));
    else if (letters.length < board.length) write(letters + key);
  };

  useLayoutEffect(() => {
    if (state.current.draft.pending) return;
    const keys = typedAhead.current.splice(0);
    const fresh = performance.now() - (keys.at(-1)?.at ?? 0) < TYPE_AHEAD_MS;
    if (fresh && !locked) for (const { key } of keys) press(key);
  });

  return [state.current.draft, press];
}
