import { extend } from "../../../base/extend.ts";
import { isOpenBoard } from "../../../game/run.ts";
import { keysOf } from "../../../languages/letters.ts";
import type { Boards, MatchForm } from "../../../match/form.ts";
import type { MatchView } from "../../../match/view.ts";
import type { BoardView } from "../board.ts";
import { isSeveralWords } from "../board.ts";
import { brainFor } from "../bots/brain.ts";
import { spellOut } from "../bots/spell-out.ts";
import { doedle } from "../game.ts";
import { resultOfBoard, wasPlayed } from "../result.ts";
import type { DoedleMove } from "../schemas.ts";
import { doedleFeats } from "./feats.ts";
import { canGuess, decideGuess, doedleStep, drawWord, endOldestWord } from "./play.ts";
import type { DoedleRules, DoedleSettings } from "./rules.ts";
import { DOEDLE_RULES, FALLBACK_WORDS, FIXED_RULES, REVEAL } from "./rules.ts";
import type { DoedleFact, DoedleMatch } from "./state.ts";
import { evolveDoedle } from "./state.ts";
import { viewDoedleReplay, viewOwnBoards, viewRows, viewWord } from "./view.ts";

export const doedleMatch: MatchForm<DoedleMatch, DoedleMove, DoedleFact> = {
  id: doedle.id,
  alone: doedle,
  rules: DOEDLE_RULES,
  moves: doedle.schemas.move,
  rated: { quota: 1, words: 3, countdownMs: 4 * 60_000 },
  resolve(settings, { packSize }) {
    const chosen = settings as DoedleSettings;
    // The reveal gives the word away, so it takes both a shared word and missed words that are shown.
    const reveal = chosen.reveal && chosen.showMissed && chosen.format === "classic";
    const rules = extend(
      { ...chosen, reveal, final: chosen.final && chosen.words !== null },
      FIXED_RULES,
    );
    const words = rules.words ?? (rules.countdownMs === null ? FALLBACK_WORDS : null);
    // A pack is played through once at most.
    return packSize === null
      ? { ...rules, words, anyGuess: false }
      : { ...rules, words: Math.min(rules.words ?? packSize, packSize) };
  },
  start: (match) => extend(match, { words: [] }),
  enter: (contestant) => extend(contestant, { boards: [] }),
  decide: decideGuess,
  nextStep: doedleStep,
  endWord: endOldestWord,
  restMs: ({ rules }) => (rules.reveal ? REVEAL.restMs : null),
  draw: drawWord,
  canMove: (_, player) => canGuess(player),
  evolve: evolveDoedle,
  wordsOf: ({ words }) => words.map(({ word }) => word),
  playedWords: ({ words }) => words.map(doedle.describe),
  results: (_, { boards, moves }) =>
    // A word that ran out is a miss, but a device on which nobody ever moved has reached none.
    boards
      .filter(
        (board) => !isOpenBoard(board) && (wasPlayed(board) || (board.expired && moves.length > 0)),
      )
      .map(resultOfBoard),
  feats: doedleFeats,
  viewPlay: viewWord,
  viewProgress: viewRows,
  viewBoards: viewOwnBoards,
  viewReplay: viewDoedleReplay,
  botTurn({ rules, lastCall }: MatchView<DoedleRules>, { board }: Boards<BoardView>) {
    if (board?.status !== "open") return null;
    return {
      key: `${board.number}.${board.rows.length}`,
      wordNumber: board.number,
      keepsPace: lastCall,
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
