import { computed } from "@preact/signals";
import type { Language } from "../../core/letters.ts";
import { settings } from "../storage/settings.ts";

export const interfaceLanguage = computed(() => settings.value.interfaceLanguage);

/**
 * The texts of one part of the app. English sets the shape, so a missing translation is a type
 * error. A component that calls the result is drawn again when the language changes.
 */
export function defineText<Text>(
  texts: { en: Text } & Record<Exclude<Language, "en">, NoInfer<Text>>,
): () => Text {
  return () => texts[interfaceLanguage.value];
}

export function formatNumber(value: number): string {
  return value.toLocaleString(interfaceLanguage.value);
}

/** As 4:05, rounded up so that 0:00 shows only when the time is over. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function counted(count: number, one: string, many: string): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
