import type { Refusal } from "../../../../core/base/refusal.ts";
import type { BoardView, GuessRefusal } from "../../../../core/games/doedle/board.ts";
import { withMeaning } from "../../../locales/format.ts";
import { boardText } from "../../../locales/play.ts";

/** Undefined for a refusal that is not the game's own. */
export function explainGuessRefusal(any: Refusal): string | undefined {
  const [text, refusal] = [boardText(), any as GuessRefusal];
  if (refusal.refused === "keep-letter") return text.keepLetter(refusal.letter, refusal.position);
  if (refusal.refused === "use-letter") return text.useLetter(refusal.letter, refusal.count);
  return text.refusals[refusal.refused];
}

const SHORT_MEANING = 30;

/** The meaning, if it fits beside its word. A longer one has a dialog. */
export function glossOf({ meaning = "" }: BoardView): string {
  return meaning.length <= SHORT_MEANING ? meaning : "";
}

/** "9 letters", or with what is given: "la, 5 letters, de, 2 letters". */
export function describeShape({
  length,
  shape = "_".repeat(length),
}: Pick<BoardView, "length" | "shape">): string {
  const parts = shape.match(/_+|[^_ ]+/g) ?? [];
  return parts
    .map((part) => (part[0] === "_" ? boardText().letters(part.length) : part))
    .join(", ");
}

export function describeEnding(board: BoardView): string {
  const text = boardText();
  const { status, skipped } = board;
  const word = board.word && withMeaning(wordOrBlanks(board), glossOf(board)).replace(/[.?!]$/, "");
  if (status === "solved") return text.solved(word ?? "");
  const ending = status === "missed" ? (skipped ? text.skipped : text.missed) : text.unfinished;
  return word ? `${ending} ${text.itWas(word)}` : ending;
}

export function wordOrBlanks({
  word,
  spelling,
  length,
}: Pick<BoardView, "word" | "spelling" | "length">): string {
  return spelling ?? word ?? "?".repeat(length);
}
