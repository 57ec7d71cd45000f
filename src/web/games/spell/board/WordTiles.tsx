import type { JSX } from "preact";
import { signsOf } from "../../../../core/games/spell/difference.ts";
import { useLettersLang } from "../../../ui/letters-language.ts";

/** The letters of these scripts stand alone. Those of any other join, so a whole word is one tile. */
const STANDS_APART =
  /^[\P{L}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Hebrew}\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]*$/u;
const MOST_TILES = 30;
const IN_ONE_LINE = 12;

/** A right answer, as tiles that fall into place. */
export function WordTiles({ text }: { text: string }): JSX.Element {
  const byLetter = STANDS_APART.test(text) && text.length <= MOST_TILES;
  const words = text.split(" ").map((word) => (byLetter ? signsOf(word) : [word]));
  let index = 0;
  const columns = byLetter
    ? Math.max(
        Math.min(text.length, IN_ONE_LINE),
        text.length / 2,
        ...words.map(({ length }) => length),
      )
    : Math.sqrt(6 * text.length);
  return (
    <div
      class="spell-tiles"
      role="img"
      aria-label={text}
      data-testid="answer"
      dir="auto"
      lang={useLettersLang()}
      translate={false}
      style={{ "--columns": columns, "--tiles": words.flat().length }}
    >
      {words.map((signs, word) => (
        <span key={word}>
          {signs.map((sign, at) => (
            <b key={at} style={{ "--index": index++ }}>
              {sign}
            </b>
          ))}
        </span>
      ))}
    </div>
  );
}
