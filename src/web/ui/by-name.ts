import { ownTag } from "../locales/format.ts";
import { locale } from "../locales/locale.ts";

/** By the rules of the reader's language. The menus are in English for any that they lack. */
export function byName<Item extends { readonly name: string }>(items: readonly Item[]): Item[] {
  const tag = locale.value === "en" ? navigator.language : ownTag();
  const { compare } = new Intl.Collator(tag, { numeric: true });
  return items.toSorted((one, other) => compare(one.name, other.name));
}
