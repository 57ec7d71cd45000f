import type { JSX } from "preact";
import type { PhraseTile, WheelView } from "../../../../core/games/wheel/view.ts";
import { wheelText } from "../../../locales/wheel.ts";
import { useLettersLang } from "../../../ui/letters-language.ts";
import "./phrase-board.css";

type Words = WheelView["words"];

/** In tile widths, as in the style sheet. */
const WORD_GAP = 0.85;
const LINE_HEIGHT = 1.4;
const MOST_LINES = 7;

/**
 * The largest tile at which the words fit their box. Each way to wrap them allows some size, and
 * the browser picks the best, so nothing has to be measured.
 */
function tileSize(words: Words): string {
  const widthFor = new Map<number, number>();
  const longest = Math.max(...words.map((word) => word.length));
  for (let width = longest; !widthFor.has(1); width++) {
    let lines = 1;
    let used = -WORD_GAP;
    for (const { length } of words) {
      const fits = used + WORD_GAP + length <= width;
      lines += Number(!fits);
      used = fits ? used + WORD_GAP + length : length;
    }
    if (lines <= MOST_LINES && !widthFor.has(lines)) widthFor.set(lines, width);
  }
  const sizes = [...widthFor].map(
    ([lines, width]) => `min(99cqw / ${width}, 100cqh / ${lines * LINE_HEIGHT})`,
  );
  return `min(var(--largest-tile, 4.2rem), max(${sizes.join()}))`;
}

export function describePhrase(words: Words): string {
  const { blank } = wheelText();
  return words.map((word) => describeWord(word, blank)).join("; ");
}

function describeWord(word: readonly PhraseTile[], blank: string): string {
  const signs = word.map((tile) => (tile.kind === "sign" ? tile.character : tile.letter));
  if (signs.every(Boolean)) return signs.join("");
  // "3 blank" is quicker to hear than the same word three times.
  const runs =
    signs
      .map((sign) => sign || "_")
      .join("")
      .match(/_+|./gu) ?? [];
  return runs.map((run) => (run[0] === "_" ? `${run.length} ${blank}` : run)).join(", ");
}

export function PhraseBoard({ words }: { words: Words }): JSX.Element {
  const language = useLettersLang();
  return (
    <div class="phrase-box">
      <div
        class="phrase"
        role="img"
        translate={false}
        aria-label={`${wheelText().phrase}: ${describePhrase(words)}`}
        data-testid="phrase"
        style={{ "--tile": tileSize(words) }}
      >
        {words.map((word, wordIndex) => (
          <span key={wordIndex} class="phrase-word" lang={language}>
            {word.map((tile, index) =>
              tile.kind === "sign" ? (
                <span key={index}>{tile.character}</span>
              ) : (
                <span key={index} class={tile.found ? "found" : ""} data-letter={tile.letter}>
                  {tile.letter}
                </span>
              ),
            )}
          </span>
        ))}
      </div>
    </div>
  );
}
