import { isolate } from "../locales/format.ts";
import { locale } from "../locales/locale.ts";
import { matchText } from "../locales/room.ts";

const MOST_LISTED = 12;

/** Names or words for a sentence: "Ada, Ben and Cy", or the first few "and 9 more". */
export function shortList(items: readonly string[]): string {
  const shown = items.slice(0, MOST_LISTED).map(isolate);
  return items.length > MOST_LISTED
    ? `${shown.join(", ")} ${matchText().andMore(items.length - MOST_LISTED)}`
    : new Intl.ListFormat(locale.value).format(shown);
}
