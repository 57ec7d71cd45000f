import { signal } from "@preact/signals";

/** What the menus can speak, each under its own name. A locale is not a word language. */
export const LOCALES = {
  en: "English",
  de: "Deutsch",
  da: "Dansk",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pl: "Polski",
  pt: "Português",
  sv: "Svenska",
};
export type Locale = keyof typeof LOCALES;

export function isLocale(value: unknown): value is Locale {
  return typeof value === "string" && Object.hasOwn(LOCALES, value);
}

/** The locale whose texts are on the screen. */
export const locale = signal<Locale>("en");
