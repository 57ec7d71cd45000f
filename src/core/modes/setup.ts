import { seededRandom } from "../base/random.ts";
import type { Setup } from "../game/forms.ts";
import type { Game, RunLists, WordSource } from "../game/game.ts";
import { gameOf } from "../game/game.ts";
import type { Run } from "../game/played.ts";
import type { RunState } from "../game/run.ts";
import { foldRun } from "../game/run.ts";
import { GAMES } from "../games/list.ts";

/** These words in this order, and after them whatever `rest` draws. */
export function inOrder(
  game: Game,
  { rules, words }: Setup,
  lists: RunLists,
  rest?: WordSource["draw"],
): WordSource {
  return {
    ...game.source(rules, lists, words, seededRandom("")),
    draw: (had) => words[had.length] ?? rest?.(had) ?? null,
  };
}

/** A run never changes, but is replaced, so its state is worked out once. */
const states = new WeakMap<Run, RunState>();

export function stateOf(run: Run): RunState {
  const state = states.get(run) ?? foldRun(gameOf(GAMES, run.game), run);
  states.set(run, state);
  return state;
}

export function hasSameWords(game: Game, one: Setup, other: Setup): boolean {
  const keyOf = ({ rules, words }: Setup): string =>
    [rules.language, ...words.map((word) => game.identify(word, rules.language))].join();
  return keyOf(one) === keyOf(other);
}
