import { extend } from "../../engine/extend.ts";
import type { Boards, Game } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import type { MatchView } from "../../engine/view.ts";
import { keysOf } from "../../languages/letters.ts";
import type { BoardView } from "./board.ts";
import { isSeveralWords } from "./board.ts";
import { brainFor } from "./bots/brain.ts";
import { spellOut } from "./bots/spell-out.ts";
import { describeSecret, doedleHomework, doedleResults } from "./homework.ts";
import type { DoedleMove } from "./match/play.ts";
import {
  canGuess,
  decideGuess,
  doedleMove,
  doedleStep,
  drawWord,
  endOldestWord,
} from "./match/play.ts";
import type { DoedleRules, DoedleSettings } from "./match/rules.ts";
import { DOEDLE_RULES, FIXED_RULES } from "./match/rules.ts";
import type { DoedleFact, DoedleMatch } from "./match/state.ts";
import { evolveDoedle } from "./match/state.ts";
import { viewDoedleReplay, viewOwnBoards, viewRows, viewWord } from "./match/view.ts";
import { secretsOf } from "./secret.ts";
import { identify } from "./source.ts";

export const doedle: Game<DoedleMatch, DoedleMove, DoedleFact> = {
  id: "doedle",
  rules: DOEDLE_RULES,
  moves: doedleMove,
  prepare: secretsOf,
  identify,
  resolve(settings, { packSize }) {
    const rules = extend(settings as DoedleSettings, FIXED_RULES);
    if (rules.countdownMs === null && rules.words === null) return refuse("no-end");
    // A pack is played through once at most.
    return packSize === null
      ? { ...rules, anyGuess: false }
      : { ...rules, words: Math.min(rules.words ?? packSize, packSize) };
  },
  start: (match) => extend(match, { words: [] }),
  enter: (contestant) => extend(contestant, { boards: [] }),
  decide: decideGuess,
  nextStep: doedleStep,
  endWord: endOldestWord,
  draw: drawWord,
  canMove: (_, player) => canGuess(player),
  evolve: evolveDoedle,
  wordsOf: ({ words }) => words.map(({ word }) => word),
  homework: doedleHomework,
  effort: "rows",
  playedWords: ({ words }) => words.map(describeSecret),
  results: (_, player) => doedleResults(player),
  viewPlay: viewWord,
  viewProgress: viewRows,
  viewBoards: viewOwnBoards,
  viewReplay: viewDoedleReplay,
  botTurn({ rules }: MatchView<DoedleRules>, { board }: Boards<BoardView>) {
    if (board?.status !== "open") return null;
    return {
      key: `${board.number}.${board.rows.length}`,
      wordNumber: board.number,
      plan(level, lists, random) {
        const { hardMode, anyGuess, language } = rules;
        const brain = brainFor(lists, board.length);
        const free = anyGuess || !brain || isSeveralWords(board.shape);
        const situation = { rows: board.rows, hardMode, free };
        const plan =
          brain?.plan(situation, level, random) ??
          spellOut(board, keysOf(language).join(""), lists.blocked, level, random);
        return plan ? { move: { type: "guess", guess: plan.guess }, delayMs: plan.delayMs } : null;
      },
    };
  },
};
