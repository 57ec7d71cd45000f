import type { JSX } from "preact";
import { optionsText } from "../i18n/options.ts";
import { GameLanguageChoice } from "../settings/AppSettings.tsx";
import { changeSettings, settings } from "../storage/settings.ts";
import { Section, Switch } from "../ui/fields.tsx";
import "./categories.css";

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

interface CategoriesProps {
  all: readonly string[];
  /** Empty for all of them. */
  chosen: readonly string[];
  onChange: (chosen: readonly string[]) => void;
}

export function Categories({ all, chosen, onChange }: CategoriesProps): JSX.Element {
  const text = optionsText();
  const toggle = (category: string): void =>
    onChange(all.filter((other) => chosen.includes(other) !== (other === category)));
  return (
    <>
      <fieldset class="categories" aria-label={text.categories}>
        <button type="button" aria-pressed={chosen.length === 0} onClick={() => onChange([])}>
          {text.allCategories}
        </button>
        {all.map((category) => (
          <button
            key={category}
            type="button"
            aria-pressed={chosen.includes(category)}
            onClick={() => toggle(category)}
          >
            {category}
          </button>
        ))}
      </fieldset>
      <p class="muted">{text.nextPhrase}</p>
    </>
  );
}
