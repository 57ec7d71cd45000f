import { signal } from "@preact/signals";
import type { WordLanguage } from "../../core/languages/language.ts";
import { hasWords } from "../../core/languages/language.ts";
import { DEFAULT_WORD_LENGTH, WORD_LENGTHS } from "../../core/languages/letters.ts";
import type { Locale } from "../locales/locale.ts";
import { isLocale } from "../locales/locale.ts";
import { isRecord } from "./envelope.ts";
import { readLocal, watchLocal, writeLocal } from "./local.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const MAX_MINUTES = 30;

export interface Settings {
  readonly interfaceLanguage: Locale;
  readonly gameLanguage: WordLanguage;
  readonly theme: (typeof THEMES)[number];
  readonly highContrast: boolean;
  readonly sound: boolean;
  readonly name: string;
  /** The solo countdown; 0 for none. */
  readonly minutes: number;
  /** The same for a pack. */
  readonly packMinutes: number;
  readonly length: number;
  readonly hardMode: boolean;
  readonly easy: boolean;
  readonly skip: boolean;
  readonly showMissed: boolean;
  readonly solving: boolean;
  readonly showHints: boolean;
  readonly anyGuess: boolean;
}

const spoken = navigator.languages.map((tag) => tag.split("-")[0]);

const DEFAULTS: Settings = {
  interfaceLanguage: spoken.find(isLocale) ?? "en",
  gameLanguage: spoken.find(hasWords) ?? "en",
  theme: "auto",
  highContrast: matchMedia("(prefers-contrast: more)").matches,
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
};

/** Only what the player has changed is stored, so the rest keeps following the browser. */
export function isSettingChanges(value: unknown): value is Partial<Settings> {
  if (!isRecord(value)) return false;
  const all: Record<string, unknown> = { ...DEFAULTS, ...value };
  return (
    Object.entries(DEFAULTS).every(([key, sample]) => typeof all[key] === typeof sample) &&
    isLocale(all.interfaceLanguage) &&
    hasWords(all.gameLanguage) &&
    THEMES.some((theme) => theme === all.theme) &&
    WORD_LENGTHS.some((length) => length === all.length) &&
    [all.minutes, all.packMinutes].every((each) => Number(each) >= 0 && Number(each) <= MAX_MINUTES)
  );
}

export function changedSettings(): Partial<Settings> {
  return readLocal("settings", isSettingChanges) ?? {};
}

function read(): Settings {
  const changes = changedSettings();
  // A countdown that was stored with none for packs beside it was chosen for both.
  return { ...DEFAULTS, packMinutes: changes.minutes ?? DEFAULTS.packMinutes, ...changes };
}

export const settings = signal(read());

function reload(): void {
  settings.value = read();
}

export function changeSettings(changes: Partial<Settings>): void {
  writeLocal("settings", { ...changedSettings(), ...changes });
  reload();
}

watchLocal("settings", reload);
