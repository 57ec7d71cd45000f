import type { AnyBoard } from "../../game/game.ts";
import type { WordResult } from "../../game/result.ts";
import type { MatchAction } from "./match/state.ts";

export function resultOfPhrase(play: AnyBoard & { actions: readonly MatchAction[] }): WordResult {
  const { number, status, actions } = play;
  const tries = actions
    .filter((action) => action.type === "called")
    .map(({ letter, count }) => ({ text: letter, right: count > 0 }));
  const attempts = actions.filter((action) => action.type === "attempted");
  const effort = [...tries, ...attempts].filter(({ right }) => !right).length;
  const found = status === "solved";
  return { number, firstTry: found && effort === 0, found, effort, tries };
}
