import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatNumber } from "../../locales/format.ts";
import { previewText } from "../../locales/packs.ts";
import { IconButton } from "../../ui/Icon.tsx";
import "./rows.css";

interface PagedProps<Item> {
  items: readonly Item[];
  size: number;
  children: (item: Item, index: number) => JSX.Element;
}

/** A list of any length, a page at a time. */
export function Paged<Item>({ items, size, children }: PagedProps<Item>): JSX.Element {
  const text = previewText();
  const [wanted, setWanted] = useState(1);
  const pages = Math.ceil(items.length / size);
  const page = Math.max(1, Math.min(wanted, pages));
  return (
    <>
      <ul class="pack-rows">{items.slice((page - 1) * size, page * size).map(children)}</ul>
      {pages > 1 && (
        <div class="pack-pager" data-repeats>
          <IconButton
            icon="back"
            label={text.previous}
            onClick={() => setWanted(page > 1 ? page - 1 : pages)}
          />
          <label>
            {text.page}
            <input
              type="number"
              class="input"
              min={1}
              max={pages}
              value={page}
              onChange={(event) => setWanted(Math.round(event.currentTarget.valueAsNumber) || 1)}
            />
            {`/ ${formatNumber(pages)}`}
          </label>
          <IconButton icon="back" label={text.next} onClick={() => setWanted((page % pages) + 1)} />
        </div>
      )}
    </>
  );
}
