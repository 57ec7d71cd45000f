import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { shorten } from "../../../packs/cells.ts";
import type { Role } from "../../../packs/types.ts";
import { previewText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { maskedHint } from "./edits.ts";
import type { ReadSettingsProps } from "./ReadSettings.tsx";

const SWAPPED: Partial<Record<Role, Role>> = { text: "hint", hint: "text" };

/** A second reading that is nearly as likely, text that goes unused, and hints that are masked. */
export function ReadingNotes({ reading, options, onChange }: ReadSettingsProps): JSX.Element {
  const text = previewText();
  const { columns, samples, header, entries, language, cut } = reading;
  // Choosing one leaves nothing to choose from, so the offer is kept.
  const offered = useRef(reading.choices);
  offered.current = reading.choices ?? offered.current;
  const unused = samples.flatMap(([first], at) =>
    columns[at] === "ignore" && first
      ? `${shorten(header?.[at] ?? "", 30) || text.column(at + 1)} (${shorten(first, 20)}…)`
      : [],
  );
  const masked = useMemo(
    () => entries.filter((entry) => !entry.unmasked && maskedHint(entry, language) !== null).length,
    [entries],
  );
  const swap = (): void =>
    onChange({
      ...options,
      language: undefined,
      columns: columns.map((role) => SWAPPED[role] ?? role),
    });
  return (
    <>
      {offered.current && (
        <fieldset class="pack-choices" aria-label={text.twoReadings}>
          <legend>{text.twoReadings}</legend>
          {offered.current.map((choice) => (
            <button
              key={JSON.stringify(choice.cut)}
              type="button"
              aria-pressed={
                choice.cut.separator === cut?.separator && choice.cut.shape === cut.shape
              }
              onClick={() => onChange({ ...options, ...choice.cut, columns: undefined })}
            >
              {choice.entries.map((entry, index) => (
                <span key={index}>
                  <b>{entry.text}</b> {entry.hint && `→ ${entry.hint}`}
                </span>
              ))}
            </button>
          ))}
        </fieldset>
      )}
      {unused.length > 0 && (
        <p class="pack-warning">{text.unused(unused.slice(0, 5).join(", "))}</p>
      )}
      {masked > 0 && <p class="pack-warning">{text.masked(masked)}</p>}
      {columns.includes("hint") && columns.includes("text") && (
        <Button label={text.swap} look="link" onClick={swap} />
      )}
    </>
  );
}
