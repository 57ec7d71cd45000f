import type { CalendarDate } from "../../core/base/dates.ts";
import { ownTag } from "./format.ts";

const DATE_STYLES = {
  full: { weekday: "long", day: "numeric", month: "long" },
  long: { day: "numeric", month: "long", year: "numeric" },
  short: { day: "numeric", month: "short", year: "numeric" },
  day: { day: "numeric", month: "short" },
  month: { month: "long", year: "numeric" },
  weekday: { weekday: "short" },
} as const;

export function formatDate(date: CalendarDate, style: keyof typeof DATE_STYLES): string {
  return new Date(date).toLocaleDateString(ownTag(), { ...DATE_STYLES[style], timeZone: "UTC" });
}

/** A date with its time, in the device's time zone. */
export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(ownTag(), { dateStyle: "medium", timeStyle: "short" });
}
