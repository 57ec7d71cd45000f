import * as z from "zod/mini";
import { groupBy } from "../../base/group.ts";
import { sum } from "../../base/sums.ts";
import type { ChallengeForm } from "../../game/forms.ts";
import type { Mark } from "../../game/marks.ts";
import { isSpellable } from "../../languages/letters.ts";
import type { Board } from "./board.ts";
import { isSolved } from "./marks.ts";
import { ROWS_FOR_BOARDS } from "./play.ts";
import { readMarks, writeMarks } from "./result.ts";
import type { DoedleRunRules, Secret } from "./schemas.ts";

/** By board, each guess as "12:20012": its second, and its marks without its letters. */
export type DoedleGhost = readonly (readonly string[])[];

export function readGhostRow(row: string): { seconds: number; marks: Mark[] } {
  const [seconds, digits = ""] = row.split(":");
  return { seconds: Number(seconds), marks: readMarks(digits) };
}

/** What the ghost had played when its clock showed this time. */
export function ghostUntil(ghost: DoedleGhost, seconds: number): DoedleGhost {
  return ghost.map((rows) => rows.filter((row) => readGhostRow(row).seconds <= seconds));
}

const ghostRow = z.string().check(z.regex(/^\d{1,10}:[012]{2,16}$/));

export const doedleChallenge: ChallengeForm<DoedleRunRules, Secret, Board, DoedleGhost> = {
  ghost: z.array(z.array(ghostRow).check(z.maxLength(ROWS_FOR_BOARDS[4]))),

  trace: ({ boards, startedAt }) =>
    boards.map(({ rows }) =>
      rows.map(({ at, marks }) => {
        const seconds = Math.max(0, Math.ceil((at - (startedAt ?? at)) / 1000));
        return `${seconds}:${writeMarks(marks)}`;
      }),
    ),

  // Guesses and time count only as far as the guessed words go. One guess serves all the boards that
  // are played at once, so they count as the row in which the last of their words was found.
  score(ghost, boards = 1) {
    const guessed = ghost
      .map((rows) => rows.map(readGhostRow))
      .map((rows) => (rows.some(({ marks }) => isSolved(marks)) ? rows : []));
    const sets = groupBy(guessed.entries(), ([number]) => Math.floor(number / boards));
    const guesses = [...sets.values()].map((set) =>
      Math.max(...set.map(([, rows]) => rows.length)),
    );
    return [
      guessed.filter((rows) => rows.length > 0).length,
      sum(guesses),
      Math.max(0, ...guessed.flat().map(({ seconds }) => seconds)),
    ];
  },
  better: [1, -1, -1],

  // Without a countdown nothing else would end the race, so the friend gets the words that the sender tried.
  rules(rules, ghost) {
    if (rules.countdownMs !== null) return rules;
    const boards = rules.boards ?? 1;
    const tried = Math.max(1, ghost.findLastIndex((rows) => rows.length > 0) + 1);
    return { ...rules, words: Math.ceil(tried / boards) * boards };
  },

  isPlayable: ({ word }, language) => isSpellable(word, language),
};
