import { isRefusal, refuse } from "../../base/refusal.ts";
import { sum } from "../../base/sums.ts";
import type { PlayForm } from "../../game/game.ts";
import type { Language } from "../../languages/language.ts";
import type { Action, WheelMove, WheelPhrase, WheelRunRules } from "./schemas.ts";
import type { WheelView } from "./view.ts";
import { viewWheel } from "./view.ts";
import type { Wheel } from "./wheel.ts";
import {
  evolveOwnWheel,
  judge,
  STARTING_LIVES,
  spinOfSeed,
  spinWith,
  startWheel,
} from "./wheel.ts";

/** With what the player had after it. */
type PlayedAction = Action & { readonly earned: number; readonly lives: number };

export interface WheelBoard extends Wheel {
  readonly number: number;
  readonly actions: readonly PlayedAction[];
}

/** The rules of a game of one phrase. */
export function onePhraseIn(language: Language): WheelRunRules {
  return { language, words: 1, countdownMs: null, lives: STARTING_LIVES };
}

export const wheelPlay: PlayForm<
  WheelRunRules,
  WheelPhrase,
  WheelBoard,
  WheelMove,
  Action,
  WheelView
> = {
  id: "wheel",
  open: (number, { text }, { language, lives }) => ({
    ...startWheel(text, language, lives),
    number,
    actions: [],
  }),

  decide({ rules, words, boards }, move, { random }) {
    const [wheel, { seed, also }] = [boards.at(-1) as WheelBoard, words.at(-1) as WheelPhrase];
    if (move.type === "solve" && rules.solving === false && wheel.stake === null)
      return refuse("solving-off");
    const spin = (): number => (seed === undefined ? spinWith(random) : spinOfSeed(seed, wheel));
    const action = judge(wheel, move, spin, also);
    return isRefusal(action) ? action : [action];
  },

  evolve(board, action, { bonus = 0 }) {
    const wheel = evolveOwnWheel(board, action);
    const points = wheel.points + (wheel.status === "solved" ? bonus : 0);
    const actions = [...board.actions, { ...action, earned: points, lives: wheel.lives }];
    return { ...wheel, points, actions, number: board.number };
  },

  view(board, { rules, words, boards }) {
    const phrase = words[board.number] as WheelPhrase;
    const points = sum(boards.slice(0, board.number + 1).map((each) => each.points));
    const shows = { hint: rules.showHints !== false, answer: board.status !== "open" };
    return viewWheel({ ...board, points }, phrase, shows);
  },
};
