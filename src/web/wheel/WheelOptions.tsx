import type { JSX } from "preact";
import { optionsText } from "../i18n/options.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { changeSettings, settings } from "../storage/settings.ts";
import { Section, Switch } from "../ui/fields.tsx";

export function WheelOptions({ pack }: { pack: boolean }): JSX.Element {
  const text = optionsText();
  return (
    <Section title={text.houseRules}>
      <Switch
        label={text.solving}
        note={text.solvingNote}
        value={settings.value.solving}
        onChange={(solving) => changeSettings({ solving })}
      />
      {pack ? (
        <Switch
          label={text.showHints}
          value={settings.value.showHints}
          onChange={(showHints) => changeSettings({ showHints })}
        />
      ) : (
        <GameLanguageChoice />
      )}
    </Section>
  );
}
