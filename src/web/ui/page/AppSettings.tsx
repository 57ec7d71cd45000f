import type { JSX } from "preact";
import { changeSettings, settings, THEMES } from "../../data/settings.ts";
import type { Locale } from "../../locales/locale.ts";
import { LOCALES } from "../../locales/locale.ts";
import { optionsText } from "../../locales/settings.ts";
import { Choice, Section, Select, Switch } from "../fields.tsx";
import { Version } from "./Version.tsx";

export function AppSettings(): JSX.Element {
  const text = optionsText();
  const { interfaceLanguage, theme, highContrast, sound } = settings.value;
  return (
    <Section title={text.app}>
      <Select
        label={text.interfaceLanguage}
        options={Object.entries(LOCALES) as [Locale, string][]}
        value={interfaceLanguage}
        onChange={(interfaceLanguage) => changeSettings({ interfaceLanguage })}
      />
      <Choice
        label={text.theme}
        value={theme}
        options={THEMES.map((name) => [name, text.themes[name]])}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Switch
        label={text.highContrast}
        value={highContrast}
        onChange={(highContrast) => changeSettings({ highContrast })}
      />
      <Switch label={text.sound} value={sound} onChange={(sound) => changeSettings({ sound })} />
      <Version />
    </Section>
  );
}
