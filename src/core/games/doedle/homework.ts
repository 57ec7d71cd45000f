import { shuffled } from "../../base/random.ts";
import type { HomeworkForm } from "../../game/forms.ts";
import { resultOfTries } from "../../game/result.ts";
import { HOMEWORK_WORDS, toggle } from "../../game/rules.ts";
import { DOEDLE_RULES, type DoedleSettings } from "./match/rules.ts";
import { SOLO_ROWS } from "./play.ts";
import type { DoedleRunRules, Secret } from "./schemas.ts";

const { countdownMs, language, length, easy } = DOEDLE_RULES;

export const doedleHomework: HomeworkForm<DoedleRunRules, Secret> = {
  rules: {
    language,
    length,
    words: HOMEWORK_WORDS,
    countdownMs: { ...countdownMs, initial: null, implies: undefined },
    easy,
    showMissed: toggle(true),
  },
  resolve(settings, fromPack) {
    const { countdownMs, length, showMissed } = settings as DoedleSettings;
    const fixed = { rows: SOLO_ROWS, showHints: true, skip: true, hardMode: false };
    return { ...fixed, countdownMs, length, showMissed, anyGuess: fromPack };
  },
  // The colours led to the word as it was set, so that one stays right too.
  remark: ({ number, tries }, { word }) =>
    resultOfTries(
      number,
      tries.map((each) => (each.text === word ? { ...each, right: true } : each)),
    ),
  draw(settings, lists, random) {
    const { length, easy, words } = settings as DoedleSettings;
    const answers = easy
      ? lists.easy.filter((word) => word.length === length)
      : lists.lexicons.get(length)?.answers;
    return shuffled(answers ?? [], random)
      .slice(0, words ?? 0)
      .map((word) => ({ text: lists.lexicons.get(length)?.spellings?.get(word) ?? word }));
  },
};
