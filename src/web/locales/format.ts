import { locale } from "./locale.ts";

/** The browser's own tag knows the region: 25 December or December 25, "0 ponto" or "0 pontos". */
export function ownTag(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${locale.value}-`)) ?? locale.value;
}

export function formatNumber(value: number): string {
  return value.toLocaleString(locale.value);
}

/** As 4:05, rounded up so that 0:00 shows only when the time is over. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** `few` is for a locale with a third form, as Polish has for 2 to 4. */
export function plural(count: number, one: string, other: string, few = other): string {
  const form = new Intl.PluralRules(ownTag()).select(count);
  return form === "one" ? one : form === "few" ? few : other;
}

export function counted(count: number, one: string, other: string, few?: string): string {
  return `${formatNumber(count)} ${plural(count, one, other, few)}`;
}

/** Keeps a right-to-left name from reordering the sentence around it, as `bdi` does in markup. */
export function isolate(name: string): string {
  return `\u2068${name}\u2069`;
}

export function formatAverage(value: number): string {
  return formatNumber(Number(value.toFixed(value < 100 ? 1 : 0)));
}

/** A word or phrase that is out, with its hint if it has one: "azúcar, sugar". */
export function withMeaning(text: string, meaning?: string): string {
  if (!meaning) return text;
  // A comma would not show where the meaning begins.
  const isPunctuated = /[,.?!]$|, /.test(text) || meaning.includes(",");
  return `${text}${isPunctuated ? " –" : ","} ${meaning}`;
}
