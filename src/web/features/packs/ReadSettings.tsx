import type { JSX } from "preact";
import { shorten } from "../../../packs/cells.ts";
import { MAX_ENTRIES } from "../../../packs/limits.ts";
import type { Reading, ReadOptions, Role } from "../../../packs/types.ts";
import { previewText } from "../../locales/packs.ts";
import { Section, Select, Switch, TextField } from "../../ui/fields.tsx";

const ROLES: readonly Role[] = ["text", "category", "hint", "ignore"];
const SEPARATORS = [",", ";", "\t", "|", ":", " ", "gap", "pair", "bracket", "none"] as const;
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
  "windows-1255",
  "windows-1256",
  "windows-1257",
  "macintosh",
];
const MAX_SEPARATOR_LENGTH = 10;
const MAX_LABEL_LENGTH = 40;

export interface ReadSettingsProps {
  reading: Reading;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** A role belongs to one column, so the column that had it gets the other's in return. */
export function withRole(columns: readonly Role[], index: number, role: Role): Role[] {
  return columns
    .map((other) => (other === role && role !== "ignore" ? (columns[index] ?? other) : other))
    .with(index, role);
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
        {sheets.length > 1 && (
          <Select
            label={text.sheet}
            value={options.sheet ?? reading.sheet ?? ""}
            options={[["", text.allSheets], ...sheets.map((name) => [name, name] as const)]}
            onChange={(sheet) => recut({ sheet: sheet || undefined })}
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
        {!["json", "anki", "glossary"].includes(format) && (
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
                  onChange={(role) =>
                    onChange({ ...options, columns: withRole(columns, index, role) })
                  }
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
