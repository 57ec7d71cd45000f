import type { RuleTexts } from "../ui/rules/rule-text.ts";

const BY_FILE = import.meta.glob<() => RuleTexts>("./*/rule-texts.{ts,tsx}", {
  import: "ruleTexts",
  eager: true,
});

/** How a game's rules are named in a form. They come with the form's code, so that no field appears late. */
export function ruleTextsOf(game: string): RuleTexts {
  return Object.entries(BY_FILE).find(([file]) => file.startsWith(`./${game}/`))?.[1]() ?? {};
}
