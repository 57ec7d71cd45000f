import type { SHARED_RULES } from "../../../core/game/rules.ts";
import type { Language } from "../../../core/languages/language.ts";
import { languageName } from "../../../core/languages/language.ts";
import type { MatchRules } from "../../../core/match/match.ts";
import { hostText } from "../../locales/room.ts";
import { optionsText } from "../../locales/settings.ts";
import type { RuleText } from "./rule-text.ts";

export function languageRuleText(): RuleText {
  const nameOf = (language: Language): string => languageName(language);
  return { label: optionsText().gameLanguage, nameOf, factOf: nameOf };
}

export function sharedRuleTexts(): Record<keyof typeof SHARED_RULES, RuleText> {
  const text = hostText();
  const nameOf = (whom: MatchRules["suddenDeath"]): string => text.suddenDeaths[whom];
  return {
    suddenDeath: { label: text.suddenDeath, nameOf },
    waitForHost: { label: text.waitForHost },
  };
}

export function nameSeconds(ms: number | null): string {
  return ms === null ? hostText().noLimit : hostText().seconds(ms / 1000);
}
