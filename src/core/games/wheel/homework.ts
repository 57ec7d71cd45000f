import { shuffled } from "../../base/random.ts";
import type { HomeworkForm } from "../../game/forms.ts";
import { HOMEWORK_WORDS } from "../../game/rules.ts";
import { normalise } from "../../languages/letters.ts";
import { FIXED_WHEEL_RULES, WHEEL_RULES, type WheelSettings } from "./match/rules.ts";
import type { WheelPhrase, WheelRunRules } from "./schemas.ts";

const { language, categories } = WHEEL_RULES;

export const wheelHomework: HomeworkForm<WheelRunRules, WheelPhrase> = {
  rules: { language, words: HOMEWORK_WORDS, categories },
  resolve: () => ({
    countdownMs: null,
    lives: FIXED_WHEEL_RULES.lives,
    bonus: FIXED_WHEEL_RULES.bonus,
    solving: true,
    showMissed: true,
    showHints: true,
  }),
  // The board showed the phrase as it was set, so a letter that was right stays right.
  remark(result, { text }, rules) {
    const letters = normalise(text, rules.language);
    const tries = result.tries.map((each) => ({
      ...each,
      right: each.right || letters.includes(each.text),
    }));
    const forgiven = tries.filter(({ right }, at) => right !== result.tries[at]?.right).length;
    const effort = result.effort - forgiven;
    return { ...result, tries, effort, firstTry: result.found && effort === 0 };
  },
  draw(settings, { phrases }, random) {
    const { categories, words } = settings as WheelSettings;
    const chosen = phrases.filter(({ category }) => categories.includes(category));
    return shuffled(chosen.length > 0 ? chosen : phrases, random).slice(0, words);
  },
};
