import type { Refusal } from "../../base/refusal.ts";
import { isRefusal, refuse } from "../../base/refusal.ts";
import type { AnyBoard } from "../../game/game.ts";
import type { Try, WordResult } from "../../game/result.ts";
import { resultOfTries } from "../../game/result.ts";
import { articlesOf } from "../../words/notation.ts";
import { judgeAnswer, tidyAnswer } from "./judge.ts";
import type { Prompt } from "./prompt.ts";
import { spellingsOf } from "./prompt.ts";
import type { Marking, Reply, SpellMove, SpellWord } from "./schemas.ts";

/** One answer to one word. */
export interface SpellBoard extends AnyBoard {
  readonly reply?: Reply;
}

/** A word that is out. */
export type Solution = Pick<SpellWord, "text" | "answers" | "note" | "meaning">;

export interface SpellView extends SpellBoard {
  readonly solution: Solution | null;
  /** Only the latest board has these two. A streak is right first answers in a row. */
  readonly prompt?: Prompt;
  readonly streak?: number;
}

export const NO_REPLY: Reply = { typed: "", verdict: "spelling" };

export function replyTo(word: SpellWord, move: SpellMove, marking: Marking): Reply | Refusal {
  if (move.type === "skip") return NO_REPLY;
  const typed = tidyAnswer(move.text);
  if (!typed) return refuse("no-answer");
  const judged = judgeAnswer(typed, word, marking);
  // The word has that capital in its own sentence.
  const verdict =
    judged === "case" && word.meaning?.replaceAll("’", "'").startsWith(typed.replaceAll("’", "'"))
      ? "right"
      : judged;
  if (verdict === "right") return { typed, verdict };
  // Where the list has no article, nobody can tell whether this one is right.
  const { leading } = articlesOf(marking.language);
  if (verdict === "article" && !spellingsOf(word).some((spelling) => leading.test(spelling)))
    return refuse("no-article");
  // The note on a word in Chinese characters is its reading.
  if (typed === word.note && /\p{Script=Han}/u.test(word.text)) return refuse("only-reading");
  const isTwin = judgeAnswer(typed, { answers: word.twins ?? [] }, marking) === "right";
  return isTwin ? refuse("other-word") : { typed, verdict };
}

export function withReply(board: SpellBoard, { typed, verdict }: Reply): SpellBoard {
  return { ...board, status: verdict === "right" ? "solved" : "missed", reply: { typed, verdict } };
}

export function solutionOf({ text, answers, note, meaning }: SpellWord): Solution {
  return { text, answers, note, meaning };
}

export function streakAt(boards: readonly SpellBoard[], index: number): number {
  let streak = 0;
  for (let at = index; at >= 0; at--) {
    const { status, repeats } = boards[at] as SpellBoard;
    if (repeats !== undefined) continue;
    if (status === "missed") break;
    streak += Number(status === "solved");
  }
  return streak;
}

export function tryOf({ typed, verdict }: Reply): Try {
  const isSlip = verdict !== "right" && verdict !== "spelling";
  return { text: typed, right: verdict === "right", ...(isSlip && { slip: verdict }) };
}

export function remarkAnswers(
  { number, tries }: WordResult,
  word: SpellWord,
  marking: Marking,
): WordResult {
  const marked = tries.map(({ text }) => {
    const reply = replyTo(word, { type: "answer", text }, marking);
    if (!isRefusal(reply)) return tryOf(reply);
    // They would have been asked again without the article, and have the word itself right.
    return { text, right: reply.refused === "no-article" };
  });
  return resultOfTries(number, marked);
}

export function resultOfAnswer({ number, status, reply }: SpellBoard): WordResult {
  const found = status === "solved";
  return { number, firstTry: found, found, effort: 1, tries: reply ? [tryOf(reply)] : [] };
}
