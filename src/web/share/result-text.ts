import type { BoardView } from "../../core/doedle/board.ts";
import type { Mark } from "../../core/marks.ts";
import type { WheelMove } from "../../core/wheel/wheel.ts";
import { commonText } from "../i18n/common.ts";
import { LANGUAGE_NAMES, optionsText } from "../i18n/options.ts";
import { resultsText } from "../i18n/results.ts";
import { shareText } from "../i18n/share.ts";
import { wheelText } from "../i18n/wheel.ts";
import { describeGame, describeResult } from "../results/describe.ts";
import {
  boardsOf,
  foldWheel,
  type Game,
  languageOf,
  type WheelGame,
} from "../storage/game-records.ts";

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

function linesOf(game: Game): Lines {
  if (game.game === "wheel") return spins(game);
  const boards = boardsOf(game).filter(({ rows }) => rows.length > 0);
  const [only] = boards;
  return only && game.rules.words === 1 && boards.length === 1 ? oneWord(only) : manyWords(boards);
}

function pathOf(game: Game): string {
  if (game.game === "match") return "/r";
  return game.origin.kind === "daily" ? "/daily" : `/${game.game}`;
}

/** A finished game as a message. It holds no letter of any word or guess. */
export function resultText(game: Game, site: string): ResultText {
  const hard = game.game !== "wheel" && game.rules.hardMode ? [optionsText().hardMode] : [];
  const title = [...describeGame(game), LANGUAGE_NAMES[languageOf(game)], ...hard];
  const lines = linesOf(game);
  const message = (heading: string, body: readonly string[]): string =>
    [heading, describeResult(game), ...body, site + pathOf(game)].join("\n");
  return {
    symbols: message(title.join(" · "), lines.symbols),
    words: message(title.join(", "), lines.words),
  };
}
