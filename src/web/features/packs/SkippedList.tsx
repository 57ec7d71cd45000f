import type { JSX } from "preact";
import type { Skipped } from "../../../packs/types.ts";
import { previewText } from "../../locales/packs.ts";
import { Paged } from "./Paged.tsx";
import { describeSkip } from "./problems.ts";

const PAGE_SIZE = 6;

export function SkippedList({ rows }: { rows: readonly Skipped[] }): JSX.Element {
  const text = previewText();
  return (
    <section class="card stack pack-skipped" aria-label={text.skipped}>
      <h2>{text.skippedRows(rows.length)}</h2>
      <Paged items={rows} size={PAGE_SIZE}>
        {(row, index) => (
          <li key={index}>
            <span class="pack-tag">
              {row.reason === "other-sheet" ? text.sheet : text.line(row.line)}
            </span>
            <div>
              <bdi>{row.text}</bdi>
              <p class="muted pack-note">{describeSkip(row)}</p>
            </div>
          </li>
        )}
      </Paged>
    </section>
  );
}
