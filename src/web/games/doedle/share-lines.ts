import { isOnePuzzle } from "../../../core/game/run.ts";
import type { BoardView } from "../../../core/games/doedle/board.ts";
import type { DoedleRunRules } from "../../../core/games/doedle/schemas.ts";
import { commonText } from "../../locales/play.ts";
import { resultsText, severalText, shareText } from "../../locales/results.ts";
import { inLines, MARK_SYMBOLS, MISSED_SYMBOL } from "../../run/share-lines.ts";
import type { ShareLines } from "../../run/web-game.ts";

const UNFINISHED = "⏳";

function oneWord({ rows }: BoardView): ShareLines {
  const names = commonText().marks;
  return {
    symbols: rows.map(({ marks }) => marks.map((mark) => MARK_SYMBOLS[mark]).join("")),
    words: rows.map(
      ({ marks }, index) =>
        `${shareText().guess(index + 1)}: ${marks.map((mark) => names[mark]).join(", ")}.`,
    ),
  };
}

const NO_ROW = "⬜";

/** Two boards side by side, as on a phone. */
function severalBoards(boards: readonly BoardView[]): ShareLines {
  const each = boards.map(oneWord);
  const pairs = Array.from({ length: boards.length / 2 }, (_, pair) => {
    const [left = [], right = []] = each
      .slice(2 * pair, 2 * pair + 2)
      .map(({ symbols }) => symbols);
    const blank = NO_ROW.repeat(boards[0]?.length ?? 0);
    const rows = Math.max(left.length, right.length);
    return Array.from({ length: rows }, (_, row) => `${left[row] ?? blank} ${right[row] ?? blank}`);
  });
  return {
    symbols: pairs.flatMap((lines, pair) => (pair > 0 ? ["", ...lines] : lines)),
    words: each.flatMap(({ words }, index) => [`${severalText().board(index + 1)}:`, ...words]),
  };
}

function manyWords(boards: readonly BoardView[]): ShareLines {
  const text = resultsText();
  const endings = boards.map(({ status, rows }): [symbol: string, words: string] => {
    if (status === "solved") return [MARK_SYMBOLS.correct + rows.length, text.inRows(rows.length)];
    return status === "missed" ? [MISSED_SYMBOL, text.missed] : [UNFINISHED, text.unfinished];
  });
  return {
    symbols: inLines(
      endings.map(([symbol]) => symbol),
      5,
      " ",
    ),
    words: endings.map(([, words], index) => `${shareText().word(index + 1)}: ${words}.`),
  };
}

export function linesOfBoards(all: readonly BoardView[], rules: DoedleRunRules): ShareLines {
  const boards = all.filter(({ rows }) => rows.length > 0);
  if (rules.boards === boards.length && isOnePuzzle(rules)) return severalBoards(boards);
  const [only] = boards;
  return only && rules.words === 1 && boards.length === 1 ? oneWord(only) : manyWords(boards);
}
