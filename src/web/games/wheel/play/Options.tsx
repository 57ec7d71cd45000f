import type { JSX } from "preact";
import { changeSettings, settings } from "../../../data/settings.ts";
import { optionsText } from "../../../locales/settings.ts";
import { Section, Switch } from "../../../ui/fields.tsx";
import { GameLanguageChoice } from "../../../ui/page/LanguageChoice.tsx";
import { Categories } from "../board/Categories.tsx";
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

export function FreeCategories(props: Omit<Parameters<typeof Categories>[0], "note">): JSX.Element {
  return <Categories {...props} note={optionsText().nextPhrase} />;
}
