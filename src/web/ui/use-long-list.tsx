import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { matchText } from "../locales/room.ts";
import { Button } from "./Button.tsx";
import { SearchField } from "./fields.tsx";

const PAGE = 100;

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

export interface LongList<Item> {
  readonly shown: readonly Item[];
  /** Both are null for a list that is short enough to be shown whole. */
  readonly search: JSX.Element | null;
  readonly more: JSX.Element | null;
}

/** A list of people that may be too long to draw or to read. One's own line is never cut off. */
export function useLongList<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
  isOwn: (item: Item) => boolean,
  firstPage = PAGE,
): LongList<Item> {
  const text = matchText();
  const [query, setQuery] = useState("");
  const [limit, setLimit] = useState(firstPage);
  if (items.length <= firstPage) return { shown: items, search: null, more: null };
  const wanted = plain(query);
  const found = wanted ? items.filter((item) => plain(nameOf(item)).includes(wanted)) : items;
  const shown = found.filter((item, index) => index < limit || isOwn(item));
  return {
    shown,
    search: <SearchField label={text.findName} value={query} onChange={setQuery} />,
    more:
      shown.length < found.length ? (
        <Button
          label={text.andMore(found.length - shown.length)}
          look="link"
          onClick={() => setLimit(limit + PAGE)}
        />
      ) : null,
  };
}
