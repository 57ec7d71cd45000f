import type { JSX } from "preact";
import { shorten } from "../../../packs/cells.ts";
import { MAX_ENTRIES } from "../../../packs/limits.ts";
import type { Reading, ReadOptions, Role } from "../../../packs/types.ts";
import { previewText } from "../../locales/packs.ts";
import { Section, Select, Switch, TextField } from "../../ui/fields.tsx";
import { LanguageSelect } from "./LanguageSelect.tsx";

const ROLES: readonly Role[] = ["text", "category", "hint", "ignore"];
const SEPARATORS = [",", ";", "\t", "|", ":", " ", "pair", "none"] as const;
const SHAPES = ["rows", "cells", "alternate", "cards"] as const;
const ENCODINGS = [
  "utf-8",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "macintosh",
];
const MAX_SEPARATOR_LENGTH = 10;
const MAX_LABEL_LENGTH = 40;

export interface ReadSettingsProps {
  reading: Reading;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** Shows what was detected, and lets the user overrule it. */
export function ReadSettings({ reading, options, onChange }: ReadSettingsProps): JSX.Element {
  const text = previewText();
  const { format, sheets = [], cut, encoding, header, samples } = reading;
  const { separator, shape } = {
    ...cut,
    ...(options.separator && { separator: options.separator }),
    ...(options.shape && { shape: options.shape }),
  };
  const usual = SEPARATORS.find((mark) => mark === separator);
  const columns = options.columns ?? reading.columns;
  // A role belongs to one column, so the column that had it gets the other's in return.
  const assign = (index: number, role: Role): void => {
    const swapped = columns.map((other) =>
      other === role && role !== "ignore" ? (columns[index] ?? other) : other,
    );
    onChange({ ...options, columns: swapped.with(index, role) });
  };
  // Another sheet or separator makes other columns, which are detected afresh.
  const recut = (change: ReadOptions): void =>
    onChange({ ...options, columns: undefined, header: undefined, ...change });
  return (
    <section class="card stack">
      <header>
        <h2>{text.howRead}</h2>
        <p class="muted">{text.formats[format]}</p>
      </header>
      <div class="fields">
        {!reading.languageFixed && (
          <LanguageSelect
            value={options.language ?? reading.language}
            onChange={(language) => onChange({ ...options, language })}
          />
        )}
        {sheets.length > 1 && (
          <Select
            label={text.sheet}
            value={options.sheet ?? reading.sheet}
            options={sheets.map((name) => [name, name])}
            onChange={(sheet) => recut({ sheet })}
          />
        )}
        {separator && (
          <>
            <Select
              label={text.separator}
              value={separator}
              options={[
                ...SEPARATORS.map((mark) => [mark, text.separators[mark]] as const),
                ...(usual ? [] : [[separator, separator] as const]),
              ]}
              onChange={(separator) => recut({ separator })}
            />
            <TextField
              label={text.otherSeparator}
              value={
                usual && usual !== options.separator?.slice(0, 1) ? "" : (options.separator ?? "")
              }
              maxLength={MAX_SEPARATOR_LENGTH}
              onChange={(typed) => recut({ separator: typed || undefined })}
            />
          </>
        )}
        {shape && format !== "anki" && (
          <Select
            label={text.shape}
            value={shape}
            options={SHAPES.filter((name) => name !== "cards" || name === shape).map((name) => [
              name,
              text.shapes[name],
            ])}
            onChange={(shape) =>
              recut({ shape, ...(shape === "alternate" && separator && { separator: "none" }) })
            }
          />
        )}
        <label class="field">
          {text.skipLines}
          <input
            type="number"
            class="input"
            min={0}
            max={MAX_ENTRIES}
            value={options.skipLines ?? 0}
            onInput={(event) => recut({ skipLines: event.currentTarget.valueAsNumber || 0 })}
          />
        </label>
        {encoding && (
          <Select
            label={text.encoding}
            value={options.encoding ?? encoding}
            options={[...new Set([...ENCODINGS, encoding])].map((name) => [
              name,
              name.toUpperCase(),
            ])}
            onChange={(encoding) => onChange({ ...options, encoding })}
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
        {columns.map(
          (role, index) =>
            samples[index]?.[0] && (
              <div key={index} class="pack-column">
                <Select
                  label={shorten(header?.[index] ?? "", MAX_LABEL_LENGTH) || text.column(index + 1)}
                  value={role}
                  options={ROLES.map((role) => [role, text.roles[role]])}
                  onChange={(role) => assign(index, role)}
                />
                <p class="muted pack-note" dir="auto">
                  {samples[index].map((cell) => shorten(cell, MAX_LABEL_LENGTH)).join(" · ")}
                </p>
              </div>
            ),
        )}
      </Section>
    </section>
  );
}
