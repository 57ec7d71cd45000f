import type { BoardView } from "../../core/doedle/board.ts";
import { loadBlocked, loadLexicon } from "../../core/words/files.ts";
import { suitsDoedle } from "../../core/words/pack.ts";
import type { GuessReview } from "../../solver/review.ts";
import { packs } from "../storage/packs.ts";
import { readWordFile } from "../words/word-files.ts";
import { type Basis, type DoedleGame, planReview, type WordLists } from "./boards.ts";

export interface BoardResult {
  readonly basis: Basis;
  readonly turns: readonly GuessReview[];
}

let latest: Worker | undefined;

/**
 * Reviews a board off the main thread; null if no list explains its marks. Only one board is on
 * show at a time, so a new call stops the one before, which may then never settle.
 */
export async function runReview(game: DoedleGame, board: BoardView): Promise<BoardResult | null> {
  latest?.terminate();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  latest = worker;
  const answer = new Promise<GuessReview[] | null>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(null);
  });
  try {
    const plan = planReview(game, board, await loadLists(game, board.length));
    if (!plan) return null;
    worker.postMessage(plan.request);
    const turns = await answer;
    if (!turns) throw new Error("The review's worker failed.");
    return { basis: plan.basis, turns };
  } finally {
    worker.terminate();
  }
}

async function loadLists(game: DoedleGame, length: number): Promise<WordLists> {
  const { language } = game.rules;
  const [lexicon, blocked, pack] = await Promise.all([
    loadLexicon(readWordFile, language, length),
    loadBlocked(readWordFile, language),
    game.game === "doedle" && game.origin.kind === "pack" ? packs.get(game.origin.id) : undefined,
  ]);
  const entries = pack?.entries.filter((entry) => suitsDoedle(entry, language)) ?? [];
  return { ...lexicon, blocked: [...blocked], pack: entries.map(({ text }) => text) };
}
