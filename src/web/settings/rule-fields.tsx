import type { JSX } from "preact";
import { LANGUAGES, type Language, WORD_LENGTHS } from "../../core/letters.ts";
import { LANGUAGE_NAMES, optionsText } from "../i18n/options.ts";
import { MAX_MINUTES } from "../storage/settings.ts";
import { Choice, Section, Select, Switch } from "../ui/fields.tsx";

interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function LanguageChoice(props: Field<Language> & { label?: string }): JSX.Element {
  const options = LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]] as const);
  return <Choice label={optionsText().gameLanguage} {...props} options={options} />;
}

export function LengthChoice(props: Field<number>): JSX.Element {
  const options = WORD_LENGTHS.map((length) => [length, String(length)] as const);
  return <Choice<number> label={optionsText().length} {...props} options={options} />;
}

/** In minutes, with 0 for no countdown. */
export function CountdownSelect(props: Field<number>): JSX.Element {
  const text = optionsText();
  const options = Array.from(
    { length: MAX_MINUTES + 1 },
    (_, minutes) => [minutes, minutes ? text.minutes(minutes) : text.none] as const,
  );
  return <Select label={text.countdown} {...props} options={options} />;
}

type HouseRule = "hardMode" | "showMissed" | "showHints" | "anyGuess";

interface HouseRulesProps {
  rules: Readonly<Record<HouseRule, boolean>>;
  pack: boolean;
  onChange: (change: Partial<Record<HouseRule, boolean>>) => void;
}

export function HouseRules({ rules, pack, onChange }: HouseRulesProps): JSX.Element {
  const text = optionsText();
  const names: HouseRule[] = ["hardMode", "showMissed"];
  if (pack) names.push("showHints", "anyGuess");
  return (
    <Section title={text.houseRules}>
      {names.map((name) => (
        <Switch
          key={name}
          label={text[name]}
          note={name === "hardMode" ? text.hardModeNote : undefined}
          value={rules[name]}
          onChange={(on) => onChange({ [name]: on })}
        />
      ))}
    </Section>
  );
}
