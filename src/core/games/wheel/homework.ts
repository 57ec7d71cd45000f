import { shuffled } from "../../base/random.ts";
import type { HomeworkForm } from "../../game/forms.ts";
import { HOMEWORK_WORDS } from "../../game/rules.ts";
import { FIXED_WHEEL_RULES, WHEEL_RULES, type WheelSettings } from "./match/rules.ts";
import type { WheelRunRules } from "./schemas.ts";

const { language, categories } = WHEEL_RULES;

export const wheelHomework: HomeworkForm<WheelRunRules> = {
  rules: { language, words: HOMEWORK_WORDS, categories },
  resolve: () => ({
    countdownMs: null,
    lives: FIXED_WHEEL_RULES.lives,
    bonus: FIXED_WHEEL_RULES.bonus,
    solving: true,
    showMissed: true,
    showHints: true,
  }),
  draw(settings, { phrases }, random) {
    const { categories, words } = settings as WheelSettings;
    const chosen = phrases.filter(({ category }) => categories.includes(category));
    return shuffled(chosen.length > 0 ? chosen : phrases, random).slice(0, words);
  },
};
