import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { GAMES } from "../../../core/games/list.ts";
import type { Language } from "../../../core/languages/language.ts";
import { normalise } from "../../../core/languages/letters.ts";
import type { Entry, Pack } from "../../../core/words/pack.ts";
import { packsText, previewText } from "../../locales/packs.ts";
import { Choice, SearchField } from "../../ui/fields.tsx";
import { maskedHint } from "./edits.ts";
import { Paged } from "./Paged.tsx";

const PAGE_SIZE = 12;
const FILTERS = ["all", "wheel", "masked"] as const;

interface EntryListProps extends Omit<Pack, "name"> {
  /** The buttons beside an entry. */
  tools?: (entry: Entry) => JSX.Element;
}

export function EntryList({ entries, language, tools }: EntryListProps): JSX.Element {
  const text = previewText();
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const found = useMemo(() => {
    const [word, clue] = [normalise(search.trim(), language), search.trim().toLowerCase()];
    const matches = ({ text, category, hint }: Entry): boolean =>
      normalise(text, language).includes(word) ||
      [category, hint].some((part) => part?.toLowerCase().includes(clue));
    const suits = (entry: Entry): boolean =>
      filter === "all" ||
      (filter === "wheel"
        ? !GAMES[0].suits(entry, language)
        : maskedHint(entry, language) !== null);
    return entries.filter((entry) => matches(entry) && suits(entry));
  }, [entries, language, search, filter]);
  const narrowed = search.trim() !== "" || filter !== "all";

  return (
    <section class="card stack pack-entries" aria-label={text.entries}>
      <header>
        <h2>{text.entries}</h2>
        <SearchField label={text.search} value={search} onChange={setSearch} />
        <Choice
          label={text.show}
          value={filter}
          options={FILTERS.map((name) => [name, text.filters[name]])}
          onChange={setFilter}
        />
        <p class="muted pack-note" role="status">
          {narrowed && (found.length > 0 ? packsText().entries(found.length) : text.noMatch)}
        </p>
      </header>
      <Paged key={`${filter} ${search}`} items={found} size={PAGE_SIZE}>
        {(entry) => (
          <li key={entry.text}>
            <div>
              <p class="pack-word">
                <bdi class="display" lang={language}>
                  {entry.text}
                </bdi>{" "}
                {!GAMES[0].suits(entry, language) && (
                  <span class="pack-tag" data-game="wheel">
                    {text.filters.wheel}
                  </span>
                )}
              </p>
              <p class="muted pack-note">
                {entry.category && <bdi class="pack-category">{entry.category}</bdi>}
                {entry.category && entry.hint && " · "}
                {entry.hint && <bdi>{entry.hint}</bdi>}
              </p>
              <MaskNote entry={entry} language={language} />
            </div>
            {tools?.(entry)}
          </li>
        )}
      </Paged>
    </section>
  );
}

function MaskNote({ entry, language }: { entry: Entry; language: Language }): JSX.Element | null {
  const masked = entry.unmasked ? null : maskedHint(entry, language);
  return masked === null ? null : (
    <p class="pack-note pack-masked">{previewText().playersSee(masked)}</p>
  );
}
