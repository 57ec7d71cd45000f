import type { Refusal } from "../../../../core/base/refusal.ts";
import { spellText } from "../../../locales/spell.ts";

/** For the refusals that are the game's own. */
export function explainAnswerRefusal({ refused }: Refusal): string | undefined {
  return (spellText().refusals as Record<string, string>)[refused];
}
