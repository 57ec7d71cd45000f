import type { Locale } from "./locale.ts";
import { locale } from "./locale.ts";
import { withEnglish } from "./translated.ts";

/** One for each area of texts that the page's code has asked for so far. */
const loaders: ((wanted: Locale) => Promise<unknown>)[] = [];
let chosen: Locale = "en";

/**
 * The texts of one area of the app, of which a page fetches just its own locale's file. Where that has
 * gaps, it fetches English too. A component that reads a group of texts is drawn again when the locale
 * changes.
 */
export function defineArea<Area>(
  files: Record<string, () => Promise<Area>>,
): <Group extends keyof Area>(group: Group) => () => Area[Group] {
  const loaded = new Map<Locale, Area>();
  const area = Object.keys(files)[0]?.split("/")[2];
  const load = (code: Locale): Promise<Area> | undefined => files[`./${code}/${area}`]?.();
  loaders.push(async (wanted) => {
    if (loaded.has(wanted)) return;
    const hasGaps = import.meta.env.DEV || FILES_WITH_GAPS.includes(`${wanted}/${area}`);
    const [own, english] = await Promise.all([load(wanted), hasGaps ? load("en") : undefined]);
    loaded.set(wanted, (english ? withEnglish(own, english) : own) as Area);
  });
  return (group) => () => (loaded.get(locale.value) as Area)[group];
}

/** Await it after importing code that has texts, and before running that code. */
export async function loadTexts(): Promise<void> {
  const [wanted, count] = [locale.peek(), loaders.length];
  await Promise.all(loaders.map((load) => load(wanted)));
  if (wanted !== locale.peek() || count !== loaders.length) await loadTexts();
}

/** The screen changes over once all the texts are here. */
export async function chooseLocale(wanted: Locale): Promise<void> {
  chosen = wanted;
  const count = loaders.length;
  await Promise.all(loaders.map((load) => load(wanted)));
  if (count !== loaders.length) return chooseLocale(chosen);
  if (wanted === chosen) locale.value = wanted;
}
