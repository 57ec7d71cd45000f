import * as z from "zod/mini";
import type { Language } from "../languages/language.ts";
import { LANGUAGES } from "../languages/language.ts";

/** A setting of a match: its shape, its default and its control, all in one place. */
export interface Rule<Value = unknown> {
  readonly initial: Value;
  readonly schema: z.ZodMiniType<Value>;
  /** A "choice" has all its offers in view. The game itself draws an "own" control. */
  readonly control: "switch" | "choice" | "menu" | "own";
  readonly offers: readonly Value[];
  /** What the presets make of it. Classic, and any preset that is not named, restore its default. */
  readonly presets?: { readonly [Name in Preset]?: Value };
  /** Class sets this value, and leaving Class restores the default. Otherwise presets leave the rule alone. */
  readonly inClass?: Value;
  /** Whether it has any effect as things stand. It is shown only then. */
  applies?(settings: Settings, hasPack: boolean): boolean;
  /** What else has to change when a host picks this value. */
  implies?(value: Value, settings: Settings): Partial<Settings>;
}

export const PRESETS = ["classic", "party", "class"] as const;
export type Preset = (typeof PRESETS)[number];

export type RuleBook = Readonly<Record<string, Rule>>;
export type Settings = { readonly language: Language; readonly [rule: string]: unknown };
export type SettingsOf<Book extends RuleBook> = {
  readonly [Name in keyof Book]: Book[Name]["initial"];
};

export function toggle(initial = false): Rule<boolean> {
  return { initial, schema: z.boolean(), control: "switch", offers: [] };
}

export function oneOf<const Value extends string | number>(
  offers: readonly Value[],
  initial: NoInfer<Value>,
): Rule<Value> {
  return { initial, schema: z.literal([...offers]), control: "choice", offers };
}

/** A whole number within limits, or null for no limit. The lobby offers only some of them. */
export function limit(
  [least, most]: readonly [number, number],
  offers: readonly number[],
  initial: number | null,
): Rule<number | null> {
  const schema = z.nullable(z.int().check(z.minimum(least), z.maximum(most)));
  return { initial, schema, control: "menu", offers: [null, ...offers] };
}

/** A time of five seconds to ten minutes, or none. The offers and the default are in seconds. */
export function timeLimit(offers: readonly number[], initial: number): Rule<number | null> {
  const inMs = offers.map((offer) => offer * 1000);
  return limit([5000, 600_000], inMs, initial * 1000);
}

/** A whole number within limits, each of which the lobby offers. */
export function range(least: number, most: number, initial: number): Rule<number> {
  const offers = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  return { ...oneOf(offers, initial), control: "menu" };
}

export const withPack: Pick<Rule, "applies"> = { applies: (_, hasPack) => hasPack };
export const withoutPack: Pick<Rule, "applies"> = { applies: (_, hasPack) => !hasPack };

export const LANGUAGE_RULE: Rule<Language> = {
  ...oneOf(LANGUAGES, "en"),
  control: "menu",
  ...withoutPack,
};

/** How many built-in words a homework sets. */
export const HOMEWORK_WORDS: Rule<number> = {
  ...oneOf([5, 10, 15, 20, 30, 50], 10),
  control: "menu",
  ...withoutPack,
};

/** House rules that every match applies by itself. Each game puts them into its book. */
export const SHARED_RULES = {
  suddenDeath: {
    ...oneOf(["all", "podium", "none"], "all"),
    presets: { party: "podium", class: "none" },
  },
  waitForHost: { ...toggle(), presets: { class: true } },
} as const;

function valuesOf(book: RuleBook, preset: Preset, withClass: boolean): Record<string, unknown> {
  const values = Object.entries(book).flatMap(([name, { presets, inClass, initial }]) => {
    if (presets) return [[name, presets[preset] ?? initial]];
    if (inClass === undefined || !withClass) return [];
    return [[name, preset === "class" ? inClass : initial]];
  });
  return Object.fromEntries(values);
}

/** A preset only sets rules, so the one in force is whichever they still match. */
export function presetIn(book: RuleBook, settings: Settings): Preset | undefined {
  return PRESETS.find((preset) =>
    Object.entries(valuesOf(book, preset, preset === "class")).every(
      ([name, value]) => settings[name] === value,
    ),
  );
}

export function withPreset(book: RuleBook, settings: Settings, preset: Preset): Settings {
  const comesFromClass = Object.entries(book).every(
    ([name, { inClass }]) => inClass === undefined || settings[name] === inClass,
  );
  const withClass = preset === "class" || comesFromClass;
  return { ...settings, ...valuesOf(book, preset, withClass) };
}

const defaults = new WeakMap<RuleBook, object>();

export function defaultsOf<Book extends RuleBook>(book: Book): SettingsOf<Book> {
  if (!defaults.has(book)) {
    const entries = Object.entries(book).map(([name, { initial }]) => [name, initial]);
    defaults.set(book, Object.fromEntries(entries));
  }
  return defaults.get(book) as SettingsOf<Book>;
}

export function followsBook(book: RuleBook, settings: object): boolean {
  return Object.entries(settings).every(
    ([name, value]) => Object.hasOwn(book, name) && book[name]?.schema.safeParse(value).success,
  );
}

/** The book's defaults, with whatever it allows of what was chosen for this or another game. */
export function settingsFrom<Book extends RuleBook>(
  book: Book,
  chosen: object = {},
): SettingsOf<Book> {
  const fitting = Object.entries(chosen).filter(([name, value]) =>
    followsBook(book, { [name]: value }),
  );
  return { ...defaultsOf(book), ...Object.fromEntries(fitting) };
}
