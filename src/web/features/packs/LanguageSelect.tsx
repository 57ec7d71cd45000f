import type { JSX } from "preact";
import { type Language, languageName } from "../../../core/languages/language.ts";
import { PACK_LANGUAGES } from "../../../core/languages/pack-languages.ts";
import { locale } from "../../locales/locale.ts";
import { Select } from "../../ui/fields.tsx";

export function LanguageSelect(props: {
  label: string;
  value: Language;
  onChange: (language: Language) => void;
}): JSX.Element {
  const options = PACK_LANGUAGES.map(
    (language) => [language, languageName(language, locale.value)] as const,
  )
    // A browser gives back the code of a language that it has no name for.
    .filter(([code, name]) => code === props.value || name.toLowerCase() !== code);
  options.sort(([, one], [, other]) => one.localeCompare(other, locale.value));
  return <Select options={options} {...props} />;
}
