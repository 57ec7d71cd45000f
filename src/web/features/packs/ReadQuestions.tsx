import type { JSX } from "preact";
import { hasLetter, shorten } from "../../../packs/cells.ts";
import type { Cut, Role } from "../../../packs/types.ts";
import { previewText } from "../../locales/packs.ts";
import { LanguageSelect } from "./LanguageSelect.tsx";
import { Question } from "./Question.tsx";
import { type ReadSettingsProps, withRole } from "./ReadSettings.tsx";

const ROWS = 3;
const MAX_SIDES = 4;

function nameCut({ separator, shape }: Cut): string {
  const { cuts, separators } = previewText();
  const sign = separators[separator as keyof typeof separators] ?? separator;
  if (shape === "alternate") return cuts.alternate;
  if (shape === "cells") return separator ? cuts.eachAfter(sign) : cuts.cells;
  return separator === "" ? cuts.rows : separator === "none" ? cuts.none : sign;
}

/** The few decisions that a file leaves open, each answered with its own first rows. */
export function ReadQuestions({ reading, options, onChange }: ReadSettingsProps): JSX.Element {
  const text = previewText();
  const { samples, header, cut, choices = [] } = reading;
  const columns = options.columns ?? reading.columns;
  const { separator = cut?.separator, shape = cut?.shape } = options;
  const nameColumn = (at: number): string => shorten(header?.[at] ?? "", 30) || text.column(at + 1);
  const filled = [...samples.keys()].filter((at) => samples[at]?.some(hasLetter));
  const unused = filled.filter((at) => columns[at] === "ignore");
  const hasHints = columns.includes("hint");
  const sides = filled.filter((at) =>
    columns[at] === "category" ? !hasHints && !header : columns[at] !== "ignore" || at < MAX_SIDES,
  );
  // The side that was typed until now becomes the hint.
  const withSide = (at: number): Role[] => withRole(withRole(columns, at, "hint"), at, "text");
  return (
    <>
      {sides.length > 1 && !reading.languageFixed && (
        <Question
          title={text.whichSide}
          inColumns
          options={sides.map((at) => ({
            label: nameColumn(at),
            rows: samples[at]?.slice(0, ROWS) ?? [],
            isChosen: columns[at] === "text",
            choose: () => onChange({ ...options, language: undefined, columns: withSide(at) }),
          }))}
        />
      )}
      {!reading.languageFixed && (
        <div class="pack-language">
          <LanguageSelect
            label={text.whichLanguage}
            value={options.language ?? reading.language}
            onChange={(language) => onChange({ ...options, language, columns })}
          />
        </div>
      )}
      {choices.length > 1 && (
        <Question
          title={text.whereCut}
          options={choices.map((choice) => ({
            label: nameCut(choice.cut),
            rows: choice.entries.map(({ text, hint }) => (
              <>
                <b>{text}</b> {hint && `→ ${hint}`}
              </>
            )),
            isChosen: choice.cut.separator === separator && choice.cut.shape === shape,
            choose: () => onChange({ ...options, ...choice.cut, columns: undefined }),
          }))}
        />
      )}
      {unused.length > 0 && (
        <p class="muted pack-note">{text.unused(unused.slice(0, 5).map(nameColumn).join(", "))}</p>
      )}
    </>
  );
}
