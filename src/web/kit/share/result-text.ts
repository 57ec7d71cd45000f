import { puzzleNumber } from "../../../core/daily/schedule.ts";
import type { BoardView } from "../../../core/games/doedle/board.ts";
import type { Mark } from "../../../core/games/doedle/marks.ts";
import { isOnePuzzle } from "../../../core/games/doedle/solo.ts";
import type { WheelMove } from "../../../core/games/wheel/wheel.ts";
import { languageName } from "../../../core/languages/language.ts";
import { commonText, wheelText } from "../../locales/play.ts";
import { resultsText, severalText, shareText } from "../../locales/results.ts";
import { optionsText } from "../../locales/settings.ts";
import { describeGame, describeResult } from "../records/describe.ts";
import {
  boardsOf,
  foldWheel,
  isMatch,
  languageOf,
  type PlayedGame,
  rowLimitOf,
  type WheelGame,
} from "../records/game-records.ts";

/** The same lines twice: in symbols, and in words that a screen reader can say. */
export interface ResultText {
  readonly symbols: string;
  readonly words: string;
}

type Lines = Record<keyof ResultText, string[]>;

/** The tick, ring and dash of the tiles, so that shape tells them apart as well as colour. */
const MARKS: Record<Mark, string> = { correct: "✅", present: "🟡", absent: "➖" };
const PRIZES = { "extra-turn": "💚", "miss-turn": "💔", bankrupt: "💥" };
const MISSED = "❌";
const UNFINISHED = "⏳";

function inLines(symbols: readonly string[], perLine: number, gap: string): string[] {
  return Array.from({ length: Math.ceil(symbols.length / perLine) }, (_, line) =>
    symbols.slice(line * perLine, (line + 1) * perLine).join(gap),
  );
}

function oneWord({ rows }: BoardView): Lines {
  const names = commonText().marks;
  return {
    symbols: rows.map(({ marks }) => marks.map((mark) => MARKS[mark]).join("")),
    words: rows.map(
      ({ marks }, index) =>
        `${shareText().guess(index + 1)}: ${marks.map((mark) => names[mark]).join(", ")}.`,
    ),
  };
}

const NO_ROW = "⬜";

/** Two boards side by side, as on a phone. */
function severalBoards(boards: readonly BoardView[]): Lines {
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

function manyWords(boards: readonly BoardView[]): Lines {
  const text = resultsText();
  const endings = boards.map(({ status, rows }): [symbol: string, words: string] => {
    if (status === "solved") return [MARKS.correct + rows.length, text.inRows(rows.length)];
    return status === "missed" ? [MISSED, text.missed] : [UNFINISHED, text.unfinished];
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

function symbolOf(move: WheelMove): string[] {
  if (move.type === "spun") return typeof move.prize === "number" ? [] : [PRIZES[move.prize]];
  if (move.type === "attempted") return [move.right ? "💡" : MISSED];
  return [move.count > 0 ? MARKS.correct : MARKS.absent];
}

function spins(game: WheelGame): Lines {
  const { spins, lives, tried, text } = foldWheel(game);
  const found = tried.filter((letter) => text.includes(letter)).length;
  return {
    symbols: inLines(game.events.flatMap(symbolOf), 7, ""),
    words: [shareText().tally(spins, found, tried.length - found), wheelText().livesLeft(lives)],
  };
}

function linesOf(game: PlayedGame): Lines {
  if (game.game === "wheel") return spins(game);
  if (game.game === "wheel-match") {
    const symbols = game.phrases.map(({ solved }) => (solved ? MARKS.correct : MARKS.absent));
    return { symbols: inLines(symbols, 10, ""), words: [] };
  }
  const boards = boardsOf(game).filter(({ rows }) => rows.length > 0);
  if (game.rules.boards === boards.length && isOnePuzzle(game.rules)) return severalBoards(boards);
  const [only] = boards;
  return only && game.rules.words === 1 && boards.length === 1 ? oneWord(only) : manyWords(boards);
}

function pathOf(game: PlayedGame): string {
  if (isMatch(game)) return game.game === "match" ? "/r" : "/r?game=wheel";
  if (game.origin.kind === "daily") return "/daily";
  return game.game === "doedle" && game.rules.boards
    ? `/doedle?boards=${game.rules.boards}`
    : `/${game.game}`;
}

/** As "4/5", or "X/5" for a miss. Several boards have a figure each. */
function rowsTaken(game: PlayedGame): string | null {
  if (game.game !== "doedle" || !isOnePuzzle(game.rules)) return null;
  const taken = boardsOf(game).map(({ status, rows }) => (status === "solved" ? rows.length : "X"));
  return taken.map((rows) => `${rows}/${rowLimitOf(game)}`).join(" ");
}

/** A finished game as a message. It holds no letter of any word or guess. */
export function resultText(
  game: PlayedGame,
  site: string,
  skill: number | null = null,
): ResultText {
  const [name = "", ...details] = describeGame(game);
  const date = !isMatch(game) && game.origin.kind === "daily" && game.origin.date;
  const hard = "rules" in game && game.rules.hardMode ? [optionsText().hardMode] : [];
  const title = [
    date ? `${name} #${puzzleNumber(date)}` : name,
    ...details,
    languageName(languageOf(game)),
    ...hard,
  ];
  const lines = linesOf(game);
  const message = (gap: string, result: string, body: readonly string[]): string =>
    [
      title.join(gap),
      skill === null ? result : result + gap + shareText().skill(skill),
      ...body,
      site + pathOf(game),
    ].join("\n");
  return {
    symbols: message(" · ", rowsTaken(game) ?? describeResult(game), lines.symbols),
    words: message(", ", describeResult(game), lines.words),
  };
}
