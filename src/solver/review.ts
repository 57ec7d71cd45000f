import type { Mark, Row } from "../core/game/marks.ts";
import { demandsOf } from "../core/games/doedle/demands.ts";
import { markGuess } from "../core/games/doedle/marks.ts";
import { fitsRows, MAX_LENGTH, patternOfMarks, splitBy } from "../core/games/doedle/pattern.ts";
import { guessesIn, missesIn } from "./cost.ts";
import { createDictionary } from "./dictionary.ts";
import { judge, type Verdict } from "./judge.ts";
import type { Situation } from "./situation.ts";

/** Words are in normalised capitals. Those of another length than the rows are ignored. */
export interface ReviewRequest {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
  readonly blocked: readonly string[];
  /** The only words that are recommended or listed. Without it, any but the blocked ones are. */
  readonly familiar?: readonly string[];
  readonly rows: readonly Row[];
  readonly rowLimit: number;
  readonly hardMode: boolean;
  /** False for a missed word that must stay hidden. */
  readonly reveal: boolean;
}

export interface GuessReview {
  readonly guess: string;
  readonly marks: readonly Mark[];
  /** How many words fitted the clues before and after. A winning guess leaves 1: itself. */
  readonly before: number;
  readonly after: number;
  /** 100 for a guess as good as the best one found, and 0 for one that wasted its row. */
  readonly skill: number;
  readonly grade: "best" | "great" | "good" | "fair" | "weak";
  /** The percentage of possible answers that would have left more words. Ties count half. */
  readonly luck: number;
  /** The played guess if none was better. Null if it is hidden. */
  readonly best: string | null;
  /** Why `best` is better, if it is shown and is not the played guess. */
  readonly reason: Reason | null;
  /** True only if the search shows that no guess beats the best one found. */
  readonly proven: boolean;
  /** The words that fitted afterwards, without blocked ones. Null if they are hidden. */
  readonly left: string[] | null;
}

/** The plainest way in which the best guess beats the played one, with the figure for each. */
interface Reason {
  readonly kind: "worst-case" | "groups" | "could-win" | "later";
  readonly best: number;
  readonly played: number;
}

/** The work for a whole board, counted in cells read. Its open-ended rows share it equally. */
const BOARD_WORK = 42_000_000;

/** Grades each row of a board. The result is empty if no listed word fits the marks. */
export function reviewBoard(request: ReviewRequest): GuessReview[] {
  const { rows, rowLimit, hardMode, reveal } = request;
  const length = rows[0]?.guess.length;
  const words = new Set(request.answers.filter((word) => word.length === length));
  const answers = [...words];
  for (const word of request.guesses) if (word.length === length) words.add(word);
  const accepted = [...words];
  const possible = [answers, accepted].find((list) => list.some(fitsRows(rows)));
  if (!possible) return [];

  const dictionary = createDictionary(accepted);
  let field: readonly string[] = possible;
  const turns = rows.map((row, index) => {
    const situation: Situation = {
      dictionary,
      field,
      rowsLeft: Math.max(1, rowLimit - index),
      demands: hardMode ? demandsOf(rows.slice(0, index)) : null,
    };
    const groups = splitBy(field, row.guess);
    field = groups.get(patternOfMarks(row.marks)) ?? [];
    return { row, situation, left: field, luck: luckOf(row.guess, field, [...groups.values()]) };
  });

  const mayShow = showable(request);
  const work =
    BOARD_WORK / Math.max(1, turns.filter((turn) => turn.situation.field.length > 2).length);
  return turns.map(({ row: { guess, marks }, situation, left, luck }): GuessReview => {
    const verdict =
      guess.length > MAX_LENGTH
        ? judgeLong(situation.field, guess)
        : judge(situation, guess, mayShow, work);
    const skill = skillOf(verdict);
    const found = verdict.best.guess;
    const best = reveal && found !== null && (found === guess || mayShow(found)) ? found : null;
    return {
      guess,
      marks,
      before: situation.field.length,
      after: left.length,
      skill,
      grade: gradeOf(skill),
      luck,
      best,
      reason: best && best !== guess ? reasonFor(situation.field, best, guess) : null,
      proven: verdict.proven,
      left: reveal ? left.filter(mayShow) : null,
    };
  });
}

function showable({ blocked, familiar }: ReviewRequest): (word: string) => boolean {
  const [barred, known] = [new Set(blocked), familiar && new Set(familiar)];
  return (word) => !barred.has(word) && (known?.has(word) ?? true);
}

function reasonFor(field: readonly string[], best: string, played: string): Reason {
  const [ours = [], theirs = []] = [best, played].map((guess) =>
    [...splitBy(field, guess).values()].map(({ length }) => length),
  );
  const worst = { best: Math.max(...ours), played: Math.max(...theirs) };
  if (worst.best < worst.played) return { kind: "worst-case", ...worst };
  const groups = { best: ours.length, played: theirs.length };
  if (groups.best > groups.played) return { kind: "groups", ...groups };
  return {
    kind: field.includes(best) && !field.includes(played) ? "could-win" : "later",
    ...groups,
  };
}

/** How the solver would have played for this word, with the words that it may recommend. */
export function solverGame(request: ReviewRequest, word: string): Row[] {
  const { rowLimit, hardMode } = request;
  const mayShow = showable(request);
  const words = request.answers.filter((each) => each.length === word.length && mayShow(each));
  let field = [...new Set([...words, word])];
  const dictionary = createDictionary(field);
  const rows: Row[] = [];
  while (rows.length < rowLimit && rows.at(-1)?.guess !== word) {
    const [first = word] = field;
    const demands = hardMode ? demandsOf(rows) : null;
    const situation = { dictionary, field, rowsLeft: rowLimit - rows.length, demands };
    const verdict =
      word.length > MAX_LENGTH
        ? judgeLong(field, first)
        : judge(situation, first, () => true, BOARD_WORK / rowLimit);
    const guess = verdict.best.guess ?? first;
    rows.push({ guess, marks: markGuess(word, guess) });
    field = field.filter(fitsRows(rows));
  }
  return rows;
}

const LONG_CANDIDATES = 100;

/** Words too long for a table are few, and nearly any guess tells them apart, so one look ahead will do. */
function judgeLong(field: readonly string[], played: string): Verdict {
  const costOf = (guess: string): number =>
    [...splitBy(field, guess).values()].reduce(
      (cost, group) => cost + (group[0] === guess ? 0 : 2 * group.length - 1),
      field.length,
    );
  const options = [played, ...field.slice(0, LONG_CANDIDATES)].map((guess) => ({
    guess,
    cost: costOf(guess),
  }));
  const best = options.reduce((least, option) => (option.cost < least.cost ? option : least));
  return { size: field.length, played: costOf(played), best, proven: false };
}

/** Falls by a point for each hundredth of a guess lost, and in step with the chance of winning. */
function skillOf({ size, played, best }: Verdict): number {
  if (played <= best.cost) return 100;
  const lostGuesses = Math.max(0, guessesIn(played) - guessesIn(best.cost)) / size;
  const keptWins = (size - missesIn(played)) / (size - missesIn(best.cost));
  return Math.min(99, Math.round(100 * Math.max(0, 1 - lostGuesses) * keptWins));
}

function gradeOf(skill: number): GuessReview["grade"] {
  if (skill === 100) return "best";
  if (skill >= 90) return "great";
  if (skill >= 80) return "good";
  return skill >= 65 ? "fair" : "weak";
}

function luckOf(guess: string, left: readonly string[], groups: readonly string[][]): number {
  const toFind = (group: readonly string[]): number => (group[0] === guess ? 0 : group.length);
  let total = 0;
  let worse = 0;
  for (const group of groups) {
    total += group.length;
    worse += (group.length * (1 + Math.sign(toFind(group) - toFind(left)))) / 2;
  }
  return Math.round((100 * worse) / total);
}
