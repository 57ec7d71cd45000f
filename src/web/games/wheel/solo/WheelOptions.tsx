import type { JSX } from "preact";
import { GameLanguageChoice } from "../../../kit/settings/AppSettings.tsx";
import { optionsText } from "../../../locales/settings.ts";
import { changeSettings, settings } from "../../../storage/settings.ts";
import { Section, Switch } from "../../../ui/fields.tsx";
import { TogetherLink } from "../TogetherLink.tsx";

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
      <TogetherLink />
    </Section>
  );
}
