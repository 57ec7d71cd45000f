import { groupBy } from "../../base/group.ts";
import { isRefusal } from "../../base/refusal.ts";
import type { PlayForm } from "../../game/game.ts";
import { countedBoards } from "../../game/result.ts";
import type { RunState } from "../../game/run.ts";
import type { SpellBoard, SpellView } from "./board.ts";
import { replyTo, solutionOf, streakAt, withReply } from "./board.ts";
import { promptOf } from "./prompt.ts";
import type { AnswerFact, SpellMove, SpellRunRules, SpellWord } from "./schemas.ts";

/** A missed word comes back after so many others, and at most so often. */
const WORDS_BETWEEN = 3;
const MOST_REPEATS = 2;

/** The latest boards of the words that have yet to come back, the oldest first. */
function toRepeat({ boards }: RunState<SpellRunRules, SpellWord, SpellBoard>): SpellBoard[] {
  return [...groupBy(boards, ({ number, repeats }) => repeats ?? number).values()]
    .flatMap((asked) => (asked.length > MOST_REPEATS ? [] : asked.slice(-1)))
    .filter(({ status }) => status === "missed")
    .sort((one, other) => one.number - other.number);
}

export const spellPlay: PlayForm<
  SpellRunRules,
  SpellWord,
  SpellBoard,
  SpellMove,
  AnswerFact,
  SpellView
> = {
  id: "spell",
  needsPack: true,

  deal(run, source) {
    const { boards, words, rules } = run;
    const { current = (word) => word } = source;
    const wordOf = ({ number }: SpellBoard): SpellWord | null =>
      current(words[number] as SpellWord);
    const missed = toRepeat(run).find(wordOf);
    const again = missed && {
      ...(wordOf(missed) as SpellWord),
      repeats: missed.repeats ?? missed.number,
    };
    if (missed && boards.length - missed.number > WORDS_BETWEEN) return again ?? null;
    const fresh = countedBoards(boards).length === rules.words ? null : source.draw(words);
    return fresh ?? again ?? null;
  },

  open: (number, { repeats }) => ({ number, status: "open", repeats }),

  decide({ rules, words }, move) {
    const reply = replyTo(words.at(-1) as SpellWord, move, rules);
    return isRefusal(reply) ? reply : [{ type: "answered", ...reply }];
  },

  evolve: withReply,

  view({ number, status, repeats, reply }, { rules, words, boards }) {
    const word = words[number] as SpellWord;
    const board = { number, status, repeats, reply, solution: reply ? solutionOf(word) : null };
    if (number < boards.length - 1) return board;
    return { ...board, prompt: promptOf(word, rules), streak: streakAt(boards, number) };
  },
};
