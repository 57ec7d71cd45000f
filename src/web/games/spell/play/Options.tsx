import type { JSX } from "preact";
import { useLocation } from "preact-iso/router";
import { type Settings, settingsFrom } from "../../../../core/game/rules.ts";
import { SPELL_RULES } from "../../../../core/games/spell/rules.ts";
import { changeRulesOfPack, rulesOfPack } from "../../../data/pack-rules.ts";
import { optionsText } from "../../../locales/settings.ts";
import type { FreeOptionsProps } from "../../../run/play-props.ts";
import { Button } from "../../../ui/Button.tsx";
import { Section } from "../../../ui/fields.tsx";
import { RuleField, rulesOnShow } from "../../../ui/rules/RuleField.tsx";
import { ruleTexts } from "../rule-texts.ts";

export function PackOptions({ pack }: { pack: string }): JSX.Element {
  const settings: Settings = { language: "", ...settingsFrom(SPELL_RULES, rulesOfPack(pack)) };
  return (
    <Section title={optionsText().houseRules}>
      {rulesOnShow(ruleTexts(), SPELL_RULES, settings, true).map((shown) => (
        <RuleField
          key={shown.name}
          shown={shown}
          settings={settings}
          onChange={(changes) => changeRulesOfPack(pack, changes)}
        />
      ))}
    </Section>
  );
}

export function FreeOptions({ onFinish }: FreeOptionsProps): JSX.Element {
  const text = optionsText();
  const { pack } = useLocation().query;
  return (
    <>
      {onFinish && (
        <>
          <p class="muted">{text.nextRun}</p>
          <Button label={text.finishRun} onClick={onFinish} />
        </>
      )}
      {pack && <PackOptions pack={pack} />}
    </>
  );
}
