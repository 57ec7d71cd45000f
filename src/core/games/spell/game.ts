import type { Game } from "../../game/game.ts";
import { settingsFrom, toggle } from "../../game/rules.ts";
import type { SpellBoard, SpellView } from "./board.ts";
import { remarkAnswers, resultOfAnswer } from "./board.ts";
import { spellPlay } from "./play.ts";
import { rulesForLearning, SPELL_RULES } from "./rules.ts";
import type { AnswerFact, SpellMove, SpellRunRules, SpellWord } from "./schemas.ts";
import { spellSchemas } from "./schemas.ts";
import { entryOfWord, idOfWord, inRandomOrder, spellWordsOf } from "./words.ts";

const HOMEWORK_RULES = { ...SPELL_RULES, study: toggle(true) };
const GOOD = 2;

export const spell: Game<SpellRunRules, SpellWord, SpellBoard, SpellMove, AnswerFact, SpellView> = {
  ...spellPlay,
  schemas: spellSchemas,
  suits: () => true,
  prepare: spellWordsOf,
  identify: idOfWord,
  describe: entryOfWord,
  source: (_rules, _lists, pack, random) => inRandomOrder(pack ?? [], random),
  result: (board) => (board.reply ? resultOfAnswer(board) : null),
  effort: "tries",
  homework: {
    rules: HOMEWORK_RULES,
    forOnePupil: ["prompt"],
    remark: remarkAnswers,
    resolve: (settings) => ({
      ...settingsFrom(HOMEWORK_RULES, settings),
      countdownMs: null,
      showMissed: true,
    }),
  },
  practice: { rules: rulesForLearning, grade: ({ firstTry }) => (firstTry ? GOOD : null) },
};
