import type { CalendarDate } from "../../core/daily/dates.ts";
import { defineText, interfaceLanguage } from "./text.ts";

const STYLES = {
  full: { weekday: "long", day: "numeric", month: "long" },
  long: { day: "numeric", month: "long", year: "numeric" },
  short: { day: "numeric", month: "short", year: "numeric" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
} as const;

export function formatDate(date: CalendarDate, style: keyof typeof STYLES): string {
  // The browser's own tag knows the region: 25 December or December 25.
  const language = interfaceLanguage.value;
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  return new Date(date).toLocaleDateString(locale, { ...STYLES[style], timeZone: "UTC" });
}

export const calendarText = defineText({
  en: { previous: "Previous month", next: "Next month" },
  de: { previous: "Voriger Monat", next: "Nächster Monat" },
  da: { previous: "Forrige måned", next: "Næste måned" },
});
