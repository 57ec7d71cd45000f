import type { JSX } from "preact";
import { groupBy } from "../../../../core/base/group.ts";
import { seededRandom, shuffled } from "../../../../core/base/random.ts";
import { partsOf, withArticle } from "../../../../core/words/answers.ts";
import { cluesOf, discreetName, withPlainGaps } from "../../../../core/words/clues.ts";
import type { Pack } from "../../../../core/words/pack.ts";
import { printText } from "../../../locales/packs.ts";

/** Beyond so many, short lines go into two columns. */
const FILLS_A_COLUMN = 20;

export function ListSheet({ pack: { name, language, entries } }: { pack: Pack }): JSX.Element {
  const groups = [...groupBy(entries, ({ category = "" }) => category)];
  const hasHints = entries.some(({ hint }) => hint);
  return (
    <article class="sheet">
      <h2 dir="auto">{name}</h2>
      <div class={entries.length > FILLS_A_COLUMN && !hasHints ? "in-columns" : ""}>
        <table>
          {groups.map(([category, group]) => (
            <tbody key={category}>
              {category && groups.length > 1 && (
                <tr>
                  <th class="sheet-group" colSpan={2} scope="rowgroup">
                    <bdi>{category}</bdi>
                  </th>
                </tr>
              )}
              {group.map(({ text, hint }, at) => (
                <tr key={at}>
                  <th scope="row">
                    <bdi lang={language}>{text}</bdi>
                  </th>
                  {hasHints && (
                    <td>
                      <bdi>{hint}</bdi>
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </article>
  );
}

interface TestProps {
  pack: Pack;
  dictated: boolean;
  inOrder: boolean;
  withKey: boolean;
}

/** The test and, on a page of its own, its key. A shuffled order is the same at each printing. */
export function TestSheets({ pack, dictated, inOrder, withKey }: TestProps): JSX.Element {
  const text = printText();
  const { name, language, entries } = pack;
  const questions = (inOrder ? entries : shuffled(entries, seededRandom(name))).map((entry) => ({
    clue: dictated ? "" : withPlainGaps(cluesOf(entry, language).hint),
    answers: partsOf(entry, language).answers.map(withArticle).join(" / "),
    hint: entry.hint,
  }));
  const hasClues = questions.some(({ clue }) => clue);
  const isLong = questions.length > FILLS_A_COLUMN;
  // Many words would fill a gap, so its word is read out too.
  const isReadOut = (clue: string): boolean => !clue || clue.includes("_");
  return (
    <>
      <article class="sheet" data-testid="test-sheet">
        <h2 dir="auto">{discreetName(pack) || text.test}</h2>
        <p class="sheet-head">
          <span>{text.name}</span>
          <span>{text.date}</span>
          <b>{`/ ${questions.length}`}</b>
        </p>
        <ol class={isLong && !hasClues ? "in-columns" : ""}>
          {questions.map(({ clue }, at) => (
            <li key={at}>
              {hasClues && (clue ? <bdi>{clue}</bdi> : <i>{text.listen}</i>)}
              <span class="sheet-line" />
            </li>
          ))}
        </ol>
      </article>
      {withKey && (
        <article class="sheet sheet-key" data-testid="test-key">
          <h2 dir="auto">{text.key(name)}</h2>
          {questions.some(({ clue }) => isReadOut(clue)) && <p>{text.readOut}</p>}
          <ol class={isLong ? "in-columns" : ""}>
            {questions.map(({ clue, answers, hint }, at) => (
              <li key={at}>
                <span>
                  {isReadOut(clue) && "• "}
                  <b>
                    <bdi lang={language}>{answers}</bdi>
                  </b>{" "}
                  <bdi>{hint}</bdi>
                </span>
              </li>
            ))}
          </ol>
        </article>
      )}
    </>
  );
}
