import type { JSX } from "preact";
import { type Language, languageName, PACK_LANGUAGES } from "../../../core/languages/language.ts";
import { locale } from "../../locales/locale.ts";
import { previewText } from "../../locales/packs.ts";
import { Select } from "../../ui/fields.tsx";

export function LanguageSelect(props: {
  value: Language;
  onChange: (language: Language) => void;
}): JSX.Element {
  const options = PACK_LANGUAGES.map(
    (language) => [language, languageName(language, locale.value)] as const,
  );
  options.sort(([, one], [, other]) => one.localeCompare(other, locale.value));
  return <Select label={previewText().language} options={options} {...props} />;
}
