import type { BoardView } from "../../../../core/games/doedle/board.ts";
import { secretsOf } from "../../../../core/games/doedle/secret.ts";
import { hasWords } from "../../../../core/languages/language.ts";
import { loadBlocked, loadLexicons } from "../../../../core/words/files.ts";
import { loadPack } from "../../../data/pack-play.ts";
import { readWordFile } from "../../../data/word-files.ts";
import type { DoedlePlayed } from "../scoring.ts";
import { type Basis, planReview, type WordLists } from "./boards.ts";
import type { Question, ReviewAnswer } from "./worker.ts";

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** One worker answers one question at a time. */
function ask(question: Question): Promise<ReviewAnswer> {
  const send = (): Promise<ReviewAnswer> =>
    new Promise((resolve, reject) => {
      worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = () => {
        worker = undefined;
        reject(new Error("The review's worker failed."));
      };
      worker.postMessage(question);
    });
  const answer = queue.then(send, send);
  queue = answer;
  return answer;
}

/** Reviews a board off the main thread; null if no list explains its marks. */
export async function runReview(
  game: DoedlePlayed,
  board: BoardView,
  withSolver: boolean,
): Promise<(ReviewAnswer & Pick<WordLists, "spellings"> & { readonly basis: Basis }) | null> {
  const lists = await loadLists(game, board.length);
  const plan = planReview(game, board, lists);
  if (!plan) return null;
  return {
    ...(await ask({ request: plan.request, word: withSolver ? board.word : null })),
    basis: plan.basis,
    spellings: lists.spellings,
  };
}

export async function loadLists(game: DoedlePlayed, length: number): Promise<WordLists> {
  const { language } = game.rules;
  const [lexicons, blocked, pack] = await Promise.all([
    loadLexicons(readWordFile, language, [length]),
    hasWords(language) ? loadBlocked(readWordFile, language) : [],
    game.origin.kind === "pack" ? loadPack(game.origin.id) : undefined,
  ]);
  const { answers = [], guesses = new Set<string>(), spellings } = lexicons.get(length) ?? {};
  return {
    answers,
    guesses,
    spellings,
    blocked: [...blocked],
    pack: pack ? secretsOf(pack).map(({ word }) => word) : [],
  };
}
