import type { Settings } from "../../game/rules.ts";
import { oneOf, settingsFrom, toggle } from "../../game/rules.ts";
import type { PromptKind, SpellRunRules } from "./schemas.ts";

/** What a teacher, a host or a player alone can set. */
export const SPELL_RULES = {
  prompt: { ...oneOf<PromptKind>(["auto", "hint", "spoken", "shown"], "auto"), control: "menu" },
  accents: toggle(true),
  articles: toggle(true),
  letterCase: toggle(),
} as const;

/** The rules of a run for which nobody gives a mark. */
export function rulesForLearning(
  chosen: Partial<Settings> | undefined,
): Omit<SpellRunRules, "language" | "words"> {
  return {
    ...settingsFrom(SPELL_RULES, chosen),
    countdownMs: null,
    waitsForNext: true,
  };
}
