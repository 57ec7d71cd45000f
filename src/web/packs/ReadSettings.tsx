import type { JSX } from "preact";
import { shorten } from "../../packs/cells.ts";
import type { Reading, ReadOptions, Role, Separator } from "../../packs/types.ts";
import { previewText } from "../i18n/packs-preview.ts";
import { LanguageChoice } from "../settings/rule-fields.tsx";
import { Section, Select, Switch } from "../ui/fields.tsx";

const ROLES: readonly Role[] = ["text", "category", "hint", "ignore"];
const SEPARATORS: readonly Separator[] = [",", ";", "\t", "|", ":", " ", "pair", "none"];
const MAX_LABEL_LENGTH = 40;

interface ReadSettingsProps {
  reading: Reading;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** Shows what was detected, and lets the user overrule it. */
export function ReadSettings({ reading, options, onChange }: ReadSettingsProps): JSX.Element {
  const text = previewText();
  const { format, sheets = [], separator, header, sample } = reading;
  const columns = options.columns ?? reading.columns;
  // A role belongs to one column, so the column that had it gets the other's in return.
  const assign = (index: number, role: Role): void => {
    const swapped = columns.map((other) =>
      other === role && role !== "ignore" ? (columns[index] ?? other) : other,
    );
    onChange({ ...options, columns: swapped.with(index, role) });
  };
  // Another sheet or separator makes other columns, which are detected afresh.
  const { language } = options;
  return (
    <section class="card stack">
      <header>
        <h2>{text.howRead}</h2>
        <p class="muted">
          {[text.formats[format], reading.encoding?.toUpperCase()].filter(Boolean).join(" · ")}
        </p>
      </header>
      <div class="fields">
        {!reading.languageFixed && (
          <LanguageChoice
            value={language ?? reading.language}
            onChange={(language) => onChange({ ...options, language })}
          />
        )}
        {sheets.length > 1 && (
          <Select
            label={text.sheet}
            value={options.sheet ?? reading.sheet}
            options={sheets.map((name) => [name, name])}
            onChange={(sheet) => onChange({ language, sheet })}
          />
        )}
        {separator && (
          <Select
            label={text.separator}
            value={options.separator ?? separator}
            options={SEPARATORS.map((mark) => [mark, text.separators[mark]])}
            onChange={(separator) => onChange({ language, separator })}
          />
        )}
        {reading.hasArticles && (
          <Switch
            label={text.dropArticles}
            note={text.dropArticlesNote}
            value={options.dropArticles ?? false}
            onChange={(dropArticles) => onChange({ ...options, dropArticles })}
          />
        )}
        {format !== "json" && format !== "anki" && (
          <Switch
            label={text.header}
            value={options.header ?? header !== undefined}
            onChange={(header) => onChange({ ...options, header })}
          />
        )}
      </div>
      <Section title={text.columns}>
        {columns.map((role, index) => (
          <div key={index} class="pack-column">
            <Select
              label={shorten(header?.[index] ?? "", MAX_LABEL_LENGTH) || text.column(index + 1)}
              value={role}
              options={ROLES.map((role) => [role, text.roles[role]])}
              onChange={(role) => assign(index, role)}
            />
            <p class="muted pack-note" dir="auto">
              {sample
                .flatMap(({ cells }) => shorten(cells[index] ?? "", MAX_LABEL_LENGTH) || [])
                .join(" · ")}
            </p>
          </div>
        ))}
      </Section>
    </section>
  );
}
