import fc from "fast-check";
import { expect, test } from "vitest";
import { anyWord, anyWords, rowsFor, SEED } from "../../../solver/testing/words.ts";
import { demandsOf, meetsDemands } from "./demands.ts";
import { followsHardMode } from "./hard-mode.ts";

test("demands allow exactly what hard mode allows", () => {
  fc.assert(
    fc.property(anyWord(5), anyWords(5, 0, 3), anyWords(5, 30, 30), (answer, played, words) => {
      const rows = rowsFor(answer, played);
      const demands = demandsOf(rows);
      expect(words.filter((word) => meetsDemands(word, demands))).toEqual(
        words.filter((word) => followsHardMode(rows, word)),
      );
    }),
    { seed: SEED, numRuns: 400 },
  );
});
