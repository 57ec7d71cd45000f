import type { MatchForm } from "../../../match/form.ts";
import { resultOfAnswer } from "../board.ts";
import { spell } from "../game.ts";
import type { SpellMove } from "../schemas.ts";
import { decideAnswer, drawSpellWord, spellStep } from "./play.ts";
import type { SpellSettings } from "./rules.ts";
import {
  COUNT_IN_AFTER_HOST_MS,
  FIXED_SPELL_RULES,
  MAX_SPELL_WORDS,
  SPELL_MATCH_RULES,
} from "./rules.ts";
import type { SpellFact, SpellMatch } from "./state.ts";
import { boardInPlay, evolveSpell } from "./state.ts";
import {
  viewAnswered,
  viewOwnAnswers,
  viewRound,
  viewSpellReplay,
  viewWordInPlay,
} from "./view.ts";

/** It has no bots, since a hint tells a bot nothing. */
export const spellMatch: MatchForm<SpellMatch, SpellMove, SpellFact> = {
  id: spell.id,
  alone: spell,
  rules: SPELL_MATCH_RULES,
  moves: spell.schemas.move,
  resolve(settings, { packSize }) {
    const chosen = settings as SpellSettings;
    return {
      ...chosen,
      ...FIXED_SPELL_RULES,
      words: Math.min(chosen.words ?? MAX_SPELL_WORDS, packSize ?? 0),
      countInMs: Math.min(
        FIXED_SPELL_RULES.countInMs,
        chosen.waitForHost ? COUNT_IN_AFTER_HOST_MS : Infinity,
      ),
    };
  },
  start: (match) => ({ ...match, words: [], openings: [], outcome: null }),
  enter: (contestant) => ({ ...contestant, boards: [] }),
  decide: decideAnswer,
  nextStep: spellStep,
  draw: drawSpellWord,
  canMove: (match, player) => boardInPlay(match, player) !== undefined,
  evolve: evolveSpell,
  wordsOf: ({ words }) => words.map(({ text }) => text),
  playedWords: ({ words }) => words.map(spell.describe),
  // A word that ran out is a miss, but a device on which nobody ever moved has reached none.
  results: (_, { boards, moves }) =>
    boards
      .filter(({ reply, expired }) => reply || (expired && moves.length > 0))
      .map(resultOfAnswer),
  viewPlay: viewRound,
  viewProgress: viewAnswered,
  viewBoards: viewOwnAnswers,
  viewForHost: viewWordInPlay,
  viewReplay: viewSpellReplay,
};
