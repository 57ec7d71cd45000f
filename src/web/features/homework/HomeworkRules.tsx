import type { JSX } from "preact";
import type { Settings } from "../../../core/game/rules.ts";
import { ruleTextsOf } from "../../games/rule-texts.ts";
import type { WebGame } from "../../run/web-game.ts";
import { RuleField, rulesOnShow } from "../../ui/rules/RuleField.tsx";

interface HomeworkRulesProps {
  game: WebGame;
  settings: Settings;
  /** Those for a pack or for built-in words, or only those that can be set for one pupil. */
  which: "pack" | "built-in" | "pupil";
  onChange: (changes: Partial<Settings>) => void;
}

export function HomeworkRules({
  game,
  settings,
  which,
  onChange,
}: HomeworkRulesProps): JSX.Element {
  const { rules, forOnePupil = [] } = game.form.homework;
  return (
    <>
      {rulesOnShow(ruleTextsOf(game.form.id), rules, settings, which !== "built-in")
        .filter(({ name }) => which !== "pupil" || forOnePupil.includes(name))
        .map((shown) => (
          <RuleField key={shown.name} shown={shown} settings={settings} onChange={onChange} />
        ))}
    </>
  );
}
