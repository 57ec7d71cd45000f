import { statsText } from "../locales/results.ts";
import { optionsText } from "../locales/settings.ts";

export function describeCountdown(ms: number | null): string {
  return ms === null ? statsText().untimed : optionsText().minutes(Math.ceil(ms / 60_000));
}
