import type { JSX } from "preact";
import type { WordLanguage } from "../../../core/languages/language.ts";
import { LANGUAGES, languageName } from "../../../core/languages/language.ts";
import { changeSettings, settings } from "../../data/settings.ts";
import { optionsText } from "../../locales/settings.ts";
import { Select } from "../fields.tsx";

export function LanguageChoice(props: {
  value: WordLanguage;
  onChange: (language: WordLanguage) => void;
}): JSX.Element {
  const options = LANGUAGES.map((language) => [language, languageName(language)] as const);
  return <Select label={optionsText().gameLanguage} {...props} options={options} />;
}

export function GameLanguageChoice(): JSX.Element {
  return (
    <LanguageChoice
      value={settings.value.gameLanguage}
      onChange={(gameLanguage) => changeSettings({ gameLanguage })}
    />
  );
}
