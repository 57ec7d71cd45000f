import { describe, expect, test } from "vitest";
import { markGuess } from "../../../../core/games/doedle/marks.ts";
import { ANSWERS, LEXICONS, wordsIn } from "../../../../core/testing/words.ts";
import { reviewBoard } from "../../../../solver/review.ts";
import { planReview, withoutSpoilers } from "./boards.ts";

const SOLO = { game: "doedle", rules: { rows: 5, hardMode: false } };
const listsWith = (pack = []) => ({ ...LEXICONS.get(5), blocked: [], pack });

/** The word is on view only if the last guess found it. */
const boardOf = (word, ...guesses) => ({
  length: word.length,
  word: guesses.at(-1) === word ? word : null,
  rows: guesses.map((guess) => ({ guess, marks: markGuess(word, guess) })),
});

describe("planReview", () => {
  test.each([
    ["a built-in word", boardOf("CRANE", "CRANE"), [], "common", ANSWERS.length],
    ["a pack's words of that length", boardOf("QUARK", "CRANE"), ["QUARK", "ATOM"], "pack", 1],
    ["a found word since cut from its pack", boardOf("QUARK", "QUARK"), ["BOSON"], "pack", 2],
    ["a hidden word since cut from its pack", boardOf("BRAVE", "CRANE"), ["BOSON"], "common", 30],
    ["a found word from a list not at hand", boardOf("QUARK", "QUARK"), [], "common", 31],
    ["a hidden word that is not common", boardOf("GLYPH", "NYMPH"), [], "accepted", 41],
  ])("measures %s", (_, board, pack, basis, size) => {
    const plan = planReview(SOLO, board, listsWith(pack));
    expect(plan.basis).toBe(basis);
    expect(reviewBoard(plan.request)[0].before).toBe(size);
    expect(plan.request.reveal).toBe(board.word !== null);
  });

  test("has no plan for a hidden word that no list explains", () => {
    expect(planReview(SOLO, boardOf("CRANX", "CRANE"), listsWith())).toBeNull();
  });

  test.each([
    [SOLO, { rowLimit: 5, hardMode: false }],
    [{ rules: { rows: 10, hardMode: true } }, { rowLimit: 10, hardMode: true }],
  ])("takes the rows and the mode from the game", (game, expected) => {
    expect(planReview(game, boardOf("CRANE", "CRANE"), listsWith()).request).toMatchObject(
      expected,
    );
  });
});

describe("withoutSpoilers", () => {
  const solved = boardOf("CRANE", "MUSIC", "GLYPH", "CRANE");
  const shown = (board, other, pack) => {
    const { request, basis } = planReview(SOLO, board, listsWith(pack));
    return withoutSpoilers(reviewBoard(request), [board, other], basis);
  };
  const wide = boardOf("CRANE", "QQQQQ", "CRANE");
  const pack = ["CRANE", "BRAVE", "GRAPE", "TIGER"];

  test.each([
    ["a missed word and its look-alikes", boardOf("BRAVE", "DRAKE"), ["CRANE", "TIGER"]],
    ["all that an unstarted board could hold", boardOf("BRAVE"), ["CRANE"]],
    ["nothing for a word of another length", boardOf("ATOM"), pack],
    ["nothing when every word was found", boardOf("BRAVE", "BRAVE"), pack],
  ])("in a pack, withholds %s", (_, other, left) => {
    const review = shown(wide, other, pack);
    expect(review[0]).toMatchObject({ left, after: 4 });
    expect(pack.filter((word) => !left.includes(word) && wordsIn(review).includes(word))).toEqual(
      [],
    );
  });

  test("shows the same whichever of two look-alikes was missed", () => {
    expect(shown(wide, boardOf("BRAVE", "DRAKE"), pack)).toEqual(
      shown(wide, boardOf("GRAPE", "DRAKE"), pack),
    );
  });

  test("an unstarted board hides nothing of the built-in list", () => {
    const { request } = planReview(SOLO, solved, listsWith());
    expect(shown(solved, boardOf("BRAVE"), [])).toEqual(reviewBoard(request));
  });
});
