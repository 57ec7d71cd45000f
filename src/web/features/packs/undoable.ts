import type { Pack } from "../../../core/words/pack.ts";
import type { EditProblem } from "./edits.ts";
import { changePack } from "./library.ts";
import { describeProblem } from "./problems.ts";
import { offerUndo } from "./UndoBar.tsx";

export interface Undoable {
  change(stored: Pack): Partial<Pack> | EditProblem;
  message(before: Pack): string;
  undo(stored: Pack, before: Pack): Partial<Pack> | EditProblem;
}

/**
 * Makes a change and offers to undo it. The undo goes by the pack as it was stored just before,
 * since the screen may still lack an earlier change, or one from another tab.
 */
export async function changeUndoably(
  id: string,
  { change, message, undo }: Undoable,
): Promise<EditProblem | null> {
  let before!: Pack;
  const problem = await changePack(id, (stored) => {
    before = stored;
    return change(stored);
  });
  if (problem) return problem;
  offerUndo(message(before), async () => {
    const found = await changePack(id, (stored) => undo(stored, before));
    return found ? describeProblem(found) : undefined;
  });
  return null;
}
