import type { JSX } from "preact";
import { groupBy } from "../../../../core/base/group.ts";
import { seededRandom, shuffled } from "../../../../core/base/random.ts";
import { partsOf, withArticle } from "../../../../core/words/answers.ts";
import { cluesOf, discreetName } from "../../../../core/words/clues.ts";
import type { Pack } from "../../../../core/words/pack.ts";
import { printText } from "../../../locales/packs.ts";

export function ListSheet({ pack: { name, language, entries } }: { pack: Pack }): JSX.Element {
  const groups = [...groupBy(entries, ({ category = "" }) => category)];
  return (
    <article class="sheet">
      <h2 dir="auto">{name}</h2>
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
                <td>
                  <bdi>{hint}</bdi>
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </article>
  );
}

/** The test and, on a page of its own, its key. Their order is not the list's, and is the same at each printing. */
export function TestSheets({ pack, dictated }: { pack: Pack; dictated: boolean }): JSX.Element {
  const text = printText();
  const { name, language } = pack;
  const questions = shuffled(pack.entries, seededRandom(name)).map((entry) => ({
    clue: dictated ? "" : cluesOf(entry, language).hint,
    answers: partsOf(entry, language).answers.map(withArticle).join(" / "),
    hint: entry.hint,
  }));
  const hasClues = questions.some(({ clue }) => clue);
  return (
    <>
      <article class="sheet" data-testid="test-sheet">
        <h2 dir="auto">{discreetName(pack) || text.test}</h2>
        <p class="sheet-head">
          <span>{text.name}</span>
          <span>{text.date}</span>
          <b>{`/ ${questions.length}`}</b>
        </p>
        <ol>
          {questions.map(({ clue }, at) => (
            <li key={at}>
              {hasClues && (clue ? <bdi>{clue}</bdi> : <i>{text.listen}</i>)}
              <span class="sheet-line" />
            </li>
          ))}
        </ol>
      </article>
      <article class="sheet sheet-key" data-testid="test-key">
        <h2 dir="auto">{text.key(name)}</h2>
        <ol>
          {questions.map(({ clue, answers, hint }, at) => (
            <li key={at}>
              <b>
                <bdi lang={language}>{answers}</bdi>
              </b>
              <span>
                {!clue && <i>{`${text.readOut} `}</i>}
                <bdi>{hint}</bdi>
              </span>
            </li>
          ))}
        </ol>
      </article>
    </>
  );
}
