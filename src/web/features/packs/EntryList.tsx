import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import { normalise } from "../../../core/languages/letters.ts";
import { partsOf } from "../../../core/words/answers.ts";
import {
  COMMAS,
  type Commas,
  categoriesOfEntry,
  type Entry,
  idOf,
  type Pack,
} from "../../../core/words/pack.ts";
import { WEB_GAMES } from "../../games/list.ts";
import { locale } from "../../locales/locale.ts";
import { answersText, editText, packsText, previewText } from "../../locales/packs.ts";
import { Choice, SearchField } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Answers } from "./answers.tsx";
import { maskedHint } from "./edits.ts";
import { Paged } from "./Paged.tsx";
import { describeMask } from "./problems.ts";

const PAGE_SIZE = 12;
const FILTERS = ["all", "unsuited", "masked"] as const;

interface RowProps {
  language: Language;
  onCommas: (entry: Entry, commas: Commas) => void;
  onChange: (entry: Entry) => void;
  onRemove?: (entry: Entry) => void;
}

function gamesWithout(entry: Entry, language: Language): string[] {
  return WEB_GAMES.filter(({ form }) => !form.suits(entry, language)).map(({ name }) => name());
}

export function EntryList({ entries, ...row }: Pick<Pack, "entries"> & RowProps): JSX.Element {
  const { language } = row;
  const text = previewText();
  const [search, setSearch] = useState("");
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>("all");
  const found = useMemo(() => {
    const [word, clue] = [normalise(search.trim(), language), search.trim().toLowerCase()];
    const matches = (entry: Entry): boolean =>
      normalise(entry.text, language).includes(word) ||
      [...categoriesOfEntry(entry), entry.hint].some((part) => part?.toLowerCase().includes(clue));
    const suits = (entry: Entry): boolean =>
      filter === "all" ||
      (filter === "unsuited"
        ? gamesWithout(entry, language).length > 0
        : maskedHint(entry, language) !== null);
    return entries.filter((entry) => matches(entry) && suits(entry));
  }, [entries, language, search, filter]);
  const hasSeveral = useMemo(
    () => entries.some((entry) => partsOf(entry, language).answers.length > 1),
    [entries, language],
  );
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
        {hasSeveral && <p class="muted pack-note">{answersText().mainIsSet}</p>}
      </header>
      <Paged key={`${filter} ${search}`} items={found} size={PAGE_SIZE}>
        {(entry) => <EntryRow key={idOf(entry)} entry={entry} {...row} />}
      </Paged>
    </section>
  );
}

function EntryRow({
  entry,
  language,
  onCommas,
  onChange,
  onRemove,
}: RowProps & { entry: Entry }): JSX.Element {
  const text = previewText();
  const parts = partsOf(entry, language);
  const masked = entry.unmasked ? null : maskedHint(entry, language);
  const without = gamesWithout(entry, language);
  return (
    <li>
      <div>
        <p class="pack-word">
          <bdi class="display" lang={language}>
            {entry.text}
          </bdi>{" "}
          {without.length > 0 && (
            <span class="pack-tag">
              {text.notFor(
                new Intl.ListFormat(locale.value, { type: "disjunction" }).format(without),
              )}
            </span>
          )}
        </p>
        <p class="muted pack-note">
          {entry.category && (
            <bdi class="pack-category">{categoriesOfEntry(entry).join(" · ")}</bdi>
          )}
          {entry.category && entry.hint && " · "}
          {entry.hint && <bdi>{entry.hint}</bdi>}
        </p>
        {parts.answers[0].word !== entry.text || parts.answers.length > 1 || parts.note ? (
          <p class="pack-note">
            {answersText().typed} <Answers {...parts} />
          </p>
        ) : null}
        {parts.commas && (
          <Choice
            label={answersText().commasOf(entry.text)}
            value={parts.commas}
            options={COMMAS.map((commas) => [commas, answersText().commas[commas]])}
            onChange={(commas) => onCommas(entry, commas)}
          />
        )}
        {masked !== null && <p class="pack-note pack-masked">{describeMask(masked)}</p>}
      </div>
      <span class="pack-tools">
        <IconButton
          icon="edit"
          label={editText().change(entry.text)}
          onClick={() => onChange(entry)}
        />
        {onRemove && (
          <IconButton
            icon="close"
            label={editText().remove(entry.text)}
            onClick={() => onRemove(entry)}
          />
        )}
      </span>
    </li>
  );
}
