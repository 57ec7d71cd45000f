import type { JSX } from "preact";
import { optionsText } from "../i18n/options.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { CountdownSelect, HouseRules, LengthChoice } from "../settings/rule-fields.tsx";
import { changeSettings, settings } from "../storage/settings.ts";
import { Section } from "../ui/fields.tsx";

interface SoloOptionsProps {
  pack: boolean;
  /** Null unless a run is under way. */
  onFinish: (() => void) | null;
}

export function SoloOptions({ pack, onFinish }: SoloOptionsProps): JSX.Element {
  const text = optionsText();
  const { minutes, length } = settings.value;
  return (
    <>
      {onFinish && (
        <>
          <p class="muted">{text.nextRun}</p>
          <button type="button" class="button" onClick={onFinish}>
            {text.finishRun}
          </button>
        </>
      )}
      <Section title={text.game}>
        <CountdownSelect value={minutes} onChange={(minutes) => changeSettings({ minutes })} />
        {!pack && <LengthChoice value={length} onChange={(length) => changeSettings({ length })} />}
        {!pack && <GameLanguageChoice />}
      </Section>
      <HouseRules rules={settings.value} pack={pack} onChange={changeSettings} />
    </>
  );
}
