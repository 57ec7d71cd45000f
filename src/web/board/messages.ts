import type { BoardView } from "../../core/doedle/board.ts";
import type { SoloRefusal } from "../../core/doedle/solo.ts";
import { boardText } from "../i18n/board.ts";

export function explainGuessRefusal(refusal: SoloRefusal): string {
  const text = boardText();
  if (refusal.refused === "keep-letter") return text.keepLetter(refusal.letter, refusal.position);
  if (refusal.refused === "use-letter") return text.useLetter(refusal.letter, refusal.count);
  return text.refusals[refusal.refused];
}

export function describeEnding({ status, word }: BoardView): string {
  const text = boardText();
  if (status === "solved") return text.solved(word ?? "");
  const ending = status === "missed" ? text.missed : text.unfinished;
  return word ? `${ending} ${text.itWas(word)}` : ending;
}

export function wordOrBlanks({ word, length }: Pick<BoardView, "word" | "length">): string {
  return word ?? "?".repeat(length);
}
