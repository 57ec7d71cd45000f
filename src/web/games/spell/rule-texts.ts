import type { PromptKind } from "../../../core/games/spell/schemas.ts";
import { boardText } from "../../locales/play.ts";
import { spellRuleText } from "../../locales/spell.ts";
import type { RuleTexts } from "../../ui/rules/rule-text.ts";
import { nameSeconds, sharedRuleTexts } from "../../ui/rules/rule-texts.ts";

export function ruleTexts(): RuleTexts {
  const text = spellRuleText();
  return {
    prompt: {
      label: text.prompt,
      nameOf: (prompt: PromptKind) => text.prompts[prompt],
      noteOf: (prompt: PromptKind) => text.promptNotes[prompt],
    },
    accents: { label: text.accents },
    articles: { label: text.articles, note: text.articlesNote },
    letterCase: { label: text.letterCase },
    study: { label: text.study, note: text.studyNote },
    words: { label: text.words, factOf: boardText().words },
    wordMs: { label: text.wordTime, nameOf: nameSeconds },
    ...sharedRuleTexts(),
  };
}
