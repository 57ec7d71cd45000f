import { type Cost, leastCost } from "./cost.ts";
import { type Choice, Search } from "./search.ts";
import { estimateCost, promisingGuesses, type Situation, sampleOf, tableFor } from "./situation.ts";

/** A played guess beside the best one found, which may be itself. */
export interface Verdict {
  /** How many words the costs are for. */
  readonly size: number;
  readonly played: Cost;
  readonly best: Choice;
  readonly proven: boolean;
}

/** A larger field is judged by the sizes of the groups that a guess leaves. */
const SEARCHED_FIELD = 150;
/** A proof for a larger field would rarely finish. */
const PROVEN_FIELD = 60;
const WIDTH = 8;
/** The guesses to search if there are too many. A longer list takes longer to index than to read. */
const SHORTLIST_SIZE = 5000;
/** Judging by the sizes of groups takes about this much work for each word of the sample. */
const SAMPLE_WORK = 4000;

/** `work` is roughly how many cells of a table may be read. */
export function judge(
  situation: Situation,
  guess: string,
  maySuggest: (word: string) => boolean,
  work: number,
): Verdict {
  const { field, rowsLeft } = situation;
  const isObvious = field.length <= 2 || rowsLeft === 1;
  if (!isObvious && field.length <= SEARCHED_FIELD) {
    return judgeBySearch(situation, guess, maySuggest, work);
  }
  const sample = isObvious ? field : sampleOf(field, Math.ceil(work / SAMPLE_WORK));
  const size = sample.length;
  const played = estimateCost(sample, guess, rowsLeft);
  if (isObvious) {
    const best = { guess: field.find(maySuggest) ?? null, cost: leastCost(size, rowsLeft) };
    return { size, played, best: better(best, guess, played), proven: true };
  }
  const [word = guess] = promisingGuesses({ ...situation, field: sample }, 1, maySuggest);
  const best = { guess: word, cost: estimateCost(sample, word, rowsLeft) };
  return { size, played, best: better(best, guess, played), proven: false };
}

/** A narrow search finds good costs quickly. With those as limits, a full one often finishes. */
function judgeBySearch(
  situation: Situation,
  guess: string,
  maySuggest: (word: string) => boolean,
  work: number,
): Verdict {
  const { dictionary, field, rowsLeft, demands } = situation;
  const size = field.length;
  const mostGuesses = Math.ceil(work / 12 / size);
  const readsAll = dictionary.words.length <= mostGuesses;
  const table = tableFor(situation, readsAll ? Infinity : Math.min(mostGuesses, SHORTLIST_SIZE));
  const canProve = readsAll && size <= PROVEN_FIELD;

  let played = Infinity;
  let best: Choice = { guess: null, cost: Infinity };
  let proven = false;
  for (const width of canProve ? [WIDTH, Infinity] : [WIDTH]) {
    // Each side has a budget of its own, so that neither is judged by a tired search.
    const own = new Search(table, { width, budget: work / 8 });
    const rival = new Search(table, { width, budget: work / 3 });
    const start = own.start(rowsLeft, demands);
    played = Math.min(played, own.costOf(start, guess, played));
    best = better(best, guess, played);
    const guesses = rival.legalGuesses(start).filter((at) => maySuggest(table.guesses[at] ?? ""));
    const found = rival.bestOf(start, guesses, best.cost);
    if (found.guess !== null) best = found;
    proven = width === Infinity && !rival.isOverBudget;
  }
  return { size, played, best, proven };
}

/** The player's own guess wins a tie. */
function better(found: Choice, guess: string, played: Cost): Choice {
  return played <= found.cost ? { guess, cost: played } : found;
}
