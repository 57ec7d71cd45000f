import type { JSX } from "preact";
import type { Settings } from "../../../core/game/rules.ts";
import { WEB_GAMES } from "../../games/list.ts";
import { loadTexts } from "../../locales/areas.ts";
import type { WebGame } from "../../run/web-game.ts";
import { RuleField, rulesOnShow } from "../../ui/rules/RuleField.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";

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
  // Those of all games, so that the fields change in the moment in which another is chosen.
  const texts = useLoaded("", async () => {
    const ruleTexts = await Promise.all(WEB_GAMES.map((each) => each.loadRuleTexts()));
    await loadTexts();
    return ruleTexts;
  });
  const ruleTexts = texts.state === "ready" && texts.value[WEB_GAMES.indexOf(game)]?.();
  const { rules, forOnePupil = [] } = game.form.homework;
  return (
    <>
      {rulesOnShow(ruleTexts || {}, rules, settings, which !== "built-in")
        .filter(({ name }) => which !== "pupil" || forOnePupil.includes(name))
        .map((shown) => (
          <RuleField key={shown.name} shown={shown} settings={settings} onChange={onChange} />
        ))}
    </>
  );
}
