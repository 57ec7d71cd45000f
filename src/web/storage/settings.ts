import { signal } from "@preact/signals";
import {
  DEFAULT_WORD_LENGTH,
  isLanguage,
  type Language,
  WORD_LENGTHS,
} from "../../core/letters.ts";
import { isRecord } from "./envelope.ts";
import { readLocal, watchLocal, writeLocal } from "./local.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export const MAX_MINUTES = 30;

export interface Settings {
  readonly interfaceLanguage: Language;
  readonly gameLanguage: Language;
  readonly theme: (typeof THEMES)[number];
  readonly highContrast: boolean;
  readonly sound: boolean;
  readonly name: string;
  /** The solo countdown; 0 for none. */
  readonly minutes: number;
  readonly length: number;
  readonly hardMode: boolean;
  readonly showMissed: boolean;
  readonly solving: boolean;
  readonly showHints: boolean;
  readonly anyGuess: boolean;
}

const browserLanguage = navigator.languages.map((tag) => tag.split("-")[0]).find(isLanguage);

const DEFAULTS: Settings = {
  interfaceLanguage: browserLanguage ?? "en",
  gameLanguage: browserLanguage ?? "en",
  theme: "auto",
  highContrast: matchMedia("(prefers-contrast: more)").matches,
  sound: true,
  name: "",
  minutes: 5,
  length: DEFAULT_WORD_LENGTH,
  hardMode: false,
  showMissed: false,
  solving: false,
  showHints: true,
  anyGuess: false,
};

/** Only what the player has changed is stored, so the rest keeps following the browser. */
export function isSettingChanges(value: unknown): value is Partial<Settings> {
  if (!isRecord(value)) return false;
  const all: Record<string, unknown> = { ...DEFAULTS, ...value };
  return (
    Object.entries(DEFAULTS).every(([key, sample]) => typeof all[key] === typeof sample) &&
    isLanguage(all.interfaceLanguage) &&
    isLanguage(all.gameLanguage) &&
    THEMES.some((theme) => theme === all.theme) &&
    WORD_LENGTHS.some((length) => length === all.length) &&
    Number(all.minutes) >= 0 &&
    Number(all.minutes) <= MAX_MINUTES
  );
}

export function changedSettings(): Partial<Settings> {
  return readLocal("settings", isSettingChanges) ?? {};
}

export const settings = signal<Settings>({ ...DEFAULTS, ...changedSettings() });

function reload(): void {
  settings.value = { ...DEFAULTS, ...changedSettings() };
}

export function changeSettings(changes: Partial<Settings>): void {
  writeLocal("settings", { ...changedSettings(), ...changes });
  reload();
}

watchLocal("settings", reload);
