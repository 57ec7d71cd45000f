import type { JSX } from "preact";
import type { Rule, RuleBook, Settings } from "../../../core/game/rules.ts";
import { hostText } from "../../locales/room.ts";
import { Choice, Select, Switch } from "../fields.tsx";
import type { RuleText, RuleTexts } from "./rule-text.ts";

export interface ShownRule {
  readonly name: string;
  readonly rule: Rule;
  readonly value: unknown;
  readonly text: RuleText;
}

/** The rules that have an effect as things stand. */
export function rulesOnShow(
  texts: RuleTexts,
  book: RuleBook,
  settings: Settings,
  hasPack: boolean,
): ShownRule[] {
  return Object.entries(book).flatMap(([name, rule]) => {
    const text = texts[name];
    const applies = rule.applies?.(settings, hasPack) ?? true;
    return text && applies ? [{ name, rule, value: settings[name], text }] : [];
  });
}

export function nameOfValue({ text }: ShownRule, value: unknown): string {
  return text.nameOf?.(value) ?? String(value ?? hostText().noLimit);
}

interface RuleFieldProps {
  shown: ShownRule;
  settings: Settings;
  onChange: (changes: Partial<Settings>) => void;
}

export function RuleField({
  shown,
  settings,
  onChange: change,
}: RuleFieldProps): JSX.Element | null {
  const { name, rule, value, text } = shown;
  const onChange = (next: unknown): void =>
    change({ ...rule.implies?.(next, settings), [name]: next });
  const { label, note, Control } = text;
  if (Control) return <Control value={value} settings={settings} onChange={onChange} />;
  if (rule.control === "switch")
    return <Switch label={label} note={note} value={value === true} onChange={onChange} />;
  const Field = rule.control === "choice" ? Choice : Select;
  // A rule may allow more than it offers.
  const offers = rule.offers.includes(value) ? rule.offers : [value, ...rule.offers];
  const options = offers.map((offer) => [offer, nameOfValue(shown, offer)] as const);
  return (
    <>
      <Field label={label} value={value} options={options} onChange={onChange} />
      {text.noteOf && <p class="muted">{text.noteOf(value)}</p>}
    </>
  );
}
