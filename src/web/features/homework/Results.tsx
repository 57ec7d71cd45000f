import type { JSX } from "preact";
import { groupBy } from "../../../core/base/group.ts";
import type { PlayedWord, WordResult } from "../../../core/game/result.ts";
import { webGame } from "../../games/list.ts";
import { withMeaning } from "../../locales/format.ts";
import { reportText } from "../../locales/homework.ts";
import { Icon } from "../../ui/Icon.tsx";
import "./report.css";

/** A column's head has the hint only where two words are spelled alike. */
export function nameColumns(words: readonly PlayedWord[]): string[] {
  const alike = groupBy(words, ({ text }) => text);
  return words.map((word, number) =>
    word.text && alike.get(word.text)?.length === 1 ? word.text : nameWord(word, number),
  );
}

function nameWord(word: PlayedWord | null | undefined, number: number): string {
  return word?.text ? withMeaning(word.text, word.hint) : reportText().hiddenWord(number + 1);
}

export function WordName({
  word,
  number,
}: {
  word: PlayedWord | null | undefined;
  number: number;
}): JSX.Element {
  const name = nameWord(word, number);
  const end = word?.text.length || name.length;
  return (
    <bdi>
      <b>{name.slice(0, end)}</b>
      {name.slice(end)}
    </bdi>
  );
}

/** One pupil's words, each with what they played. */
export function ResultList({
  game,
  results,
}: {
  game: string;
  results: readonly (WordResult & { word?: PlayedWord | null })[];
}): JSX.Element {
  const text = reportText();
  if (results.length === 0) return <p class="muted">{text.noBoards}</p>;
  const { Tries } = webGame(game);
  return (
    <ol class="result-list">
      {results.map(({ number, word, firstTry, found, tries }) => (
        <li key={number}>
          <p data-right={firstTry}>
            <span role="img" aria-label={firstTry ? text.cells.right : text.missed}>
              <Icon name={firstTry ? "check" : "close"} />
            </span>
            <span>
              <WordName word={word} number={number} />
              {found && !firstTry && <small class="muted">{` (${text.foundLater})`}</small>}
            </span>
          </p>
          {tries.length > 0 && <Tries tries={tries} />}
        </li>
      ))}
    </ol>
  );
}
