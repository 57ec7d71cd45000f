import { signal } from "@preact/signals";
import { hasWords } from "../../core/languages/language.ts";
import { DEFAULT_WORD_LENGTH } from "../../core/languages/letters.ts";
import { isLocale } from "../locales/locale.ts";
import type { OwnSettings } from "./collections.ts";
import { local } from "./local.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const MAX_MINUTES = 30;

const DEFAULTS: OwnSettings = {
  interfaceLanguage: "en",
  gameLanguage: "en",
  theme: "auto",
  highContrast: false,
  sound: true,
  name: "",
  minutes: 5,
  packMinutes: 0,
  length: DEFAULT_WORD_LENGTH,
  hardMode: false,
  easy: false,
  skip: false,
  showMissed: false,
  solving: false,
  showHints: true,
  anyGuess: true,
  packRules: {},
};

const changed = local("settings");

export const settings = signal(DEFAULTS);

export function reloadSettings(): void {
  const spoken = navigator.languages.map((tag) => tag.split("-")[0]);
  const ofBrowser = {
    interfaceLanguage: spoken.find(isLocale) ?? "en",
    gameLanguage: spoken.find(hasWords) ?? "en",
    highContrast: matchMedia("(prefers-contrast: more)").matches,
  };
  const chosen = changed
    .entries()
    .flatMap(([id, one]) => Object.entries(one).filter(([name]) => name === id));
  settings.value = { ...DEFAULTS, ...ofBrowser, ...Object.fromEntries(chosen) };
}

/** Call it once, when storage has been checked. */
export function followSettings(): void {
  reloadSettings();
  changed.watch(reloadSettings);
}

export function changeSettings(changes: Partial<OwnSettings>): void {
  for (const [name, value] of Object.entries(changes)) changed.put({ [name]: value }, name);
  reloadSettings();
}
