import type { JSX } from "preact";
import type { WordLanguage } from "../../../core/languages/language.ts";
import { LANGUAGES, languageName } from "../../../core/languages/language.ts";
import { WORD_LENGTHS } from "../../../core/languages/letters.ts";
import { optionsText } from "../../locales/settings.ts";
import { MAX_MINUTES } from "../../storage/settings.ts";
import { Choice, Section, Select, Switch } from "../../ui/fields.tsx";

interface Field<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function LanguageChoice(props: Field<WordLanguage> & { label?: string }): JSX.Element {
  const options = LANGUAGES.map((language) => [language, languageName(language)] as const);
  return <Select label={optionsText().gameLanguage} {...props} options={options} />;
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

type HouseRule = "easy" | "skip" | "hardMode" | "showMissed" | "showHints" | "anyGuess";

interface HouseRulesProps {
  rules: Readonly<Record<HouseRule, boolean>>;
  pack: boolean;
  /** Everyone gets its one word, so that is neither easy nor skipped. */
  daily?: boolean;
  /** Several boards have no hard mode. */
  several?: boolean;
  onChange: (change: Partial<Record<HouseRule, boolean>>) => void;
}

export function HouseRules({
  rules,
  pack,
  daily,
  several,
  onChange,
}: HouseRulesProps): JSX.Element {
  const text = optionsText();
  const names: HouseRule[] = several ? ["showMissed"] : ["hardMode", "showMissed"];
  if (pack) names.push("skip", "showHints", "anyGuess");
  else if (!daily) names.push("easy", "skip");
  const notes = { hardMode: text.hardModeNote, easy: text.easyNote, skip: text.skipNote };
  return (
    <Section title={text.houseRules}>
      {names.map((name) => (
        <Switch
          key={name}
          label={text[name]}
          note={notes[name as keyof typeof notes]}
          value={rules[name]}
          onChange={(on) => onChange({ [name]: on })}
        />
      ))}
    </Section>
  );
}
