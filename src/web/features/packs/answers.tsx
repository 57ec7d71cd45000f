import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../../../core/languages/language.ts";
import { type Parts, partsOf, withArticle } from "../../../core/words/answers.ts";
import type { Answer, Commas, Entry, Pack } from "../../../core/words/pack.ts";
import { COMMAS, MAX_ANSWERS, MAX_SPELLING_LENGTH } from "../../../core/words/pack.ts";
import { answersText } from "../../locales/packs.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Question } from "./Question.tsx";
import "./answers.css";

/** What counts as right, the main answer first, and the note that nobody types. */
export function Answers({ answers, note }: Parts): JSX.Element {
  const text = answersText();
  return (
    <span class="pack-answers">
      {answers.map(({ article, word }, at) => (
        <span key={at}>
          {at > 0 && `${text.or} `}
          <bdi>
            {withArticle({ article, word: "" })}
            <b>{word}</b>
          </bdi>{" "}
        </span>
      ))}
      {note && <span class="muted">{text.withNote(note)}</span>}
    </span>
  );
}

/** For all entries whose commas can be taken in several ways. It shows nothing if there are none. */
export function CommaQuestion(
  props: Omit<Pack, "name"> & { onChoose: (commas: Commas) => void },
): JSX.Element | null {
  const { entries, language } = props;
  const text = answersText();
  const open = useMemo(
    () =>
      entries.flatMap((entry) => {
        const { commas } = partsOf(entry, language);
        return commas ? { ...entry, commas } : [];
      }),
    [entries, language],
  );
  const taken = new Set(open.map(({ commas }) => commas));
  if (!open[0]) return null;
  return (
    <div>
      <Question
        title={text.whatCommas(open.length, open[0].text)}
        options={COMMAS.map((commas) => ({
          label: text.commas[commas],
          rows: open
            .slice(0, 2)
            .map((entry, at) => (
              <Answers key={at} answers={partsOf({ ...entry, commas }, language).answers} />
            )),
          isChosen: taken.size === 1 && taken.has(commas),
          choose: () => props.onChoose(commas),
        }))}
      />
      {taken.size > 1 && <p class="muted pack-note">{text.commasDiffer}</p>}
    </div>
  );
}

interface AnswerFieldsProps {
  value: Entry;
  language: Language;
  isOpen?: boolean;
  onChange: (value: Entry) => void;
}

/** Each part of an entry, as the grammar has read it until one is typed over. */
export function AnswerFields({
  value,
  language,
  isOpen,
  onChange,
}: AnswerFieldsProps): JSX.Element {
  const text = answersText();
  const parts = partsOf(value, language);
  const { answers, note = "" } = parts;
  const rows: Answer[] = [...answers];
  if (answers.at(-1)?.word && answers.length < MAX_ANSWERS) rows.push({ word: "" });
  const field = (at: number, part: keyof Answer, label: string): JSX.Element => (
    <TextField
      label={label}
      value={rows[at]?.[part] ?? ""}
      maxLength={MAX_SPELLING_LENGTH}
      onChange={(typed) =>
        onChange({
          ...value,
          note,
          answers: Object.assign([...answers], { [at]: { ...rows[at], [part]: typed } }),
        })
      }
    />
  );
  return (
    <details open={isOpen} class="pack-parts">
      <summary>
        {text.typed}{" "}
        <Answers
          {...parts}
          answers={[answers[0], ...answers.slice(1).filter(({ word }) => word)]}
        />
      </summary>
      <p class="muted pack-note">{text.mainIsSet}</p>
      {rows.map((_, at) => (
        <div key={at} class="pack-part">
          {field(at, "article", text.article)}
          {field(at, "word", at === 0 ? text.main : text.other)}
        </div>
      ))}
      <TextField
        label={text.note}
        value={note}
        maxLength={MAX_SPELLING_LENGTH}
        onChange={(note) => onChange({ ...value, answers, note })}
      />
      {value.answers && (
        <Button
          label={text.readAgain}
          look="link"
          onClick={() => onChange({ ...value, answers: undefined, note: undefined })}
        />
      )}
    </details>
  );
}
