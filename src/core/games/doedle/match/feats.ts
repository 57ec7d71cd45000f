import type { Feat } from "../../../match/form.ts";
import { greensOf } from "./reveal.ts";
import type { DoedleMatch, Guesser } from "./state.ts";

/** Only a word that took so few guesses, so few seconds or so many guesses is worth a mention. */
const NOTABLE = { fewRows: 3, seconds: 45, manyRows: 6 };

export function doedleFeats(_: DoedleMatch, { boards }: Guesser): Feat[] {
  const guesses = boards.flatMap(({ rows }) => rows);
  const solved = boards.filter(({ status }) => status === "solved");
  const oneOff = guesses.filter((row) => greensOf(row) === row.marks.length - 1);
  const blanks = guesses.filter(({ marks }) => marks.every((mark) => mark === "absent"));
  const onWords = solved.flatMap(({ rows, openedAt }): (Feat | false)[] => {
    const seconds = Math.ceil(((rows.at(-1)?.at ?? 0) - openedAt) / 1000);
    return [
      rows.length <= NOTABLE.fewRows && { id: "fewRows", value: rows.length, keep: "least" },
      seconds <= NOTABLE.seconds && { id: "quick", value: Math.max(1, seconds), keep: "least" },
      rows.length >= NOTABLE.manyRows && { id: "manyRows", value: rows.length, keep: "most" },
    ];
  });
  return [
    ...onWords.filter((feat) => feat !== false),
    { id: "oneOff", value: oneOff.length, keep: "sum" },
    { id: "blanks", value: blanks.length, keep: "sum" },
    { id: "words", value: solved.length, keep: "sum" },
  ];
}
