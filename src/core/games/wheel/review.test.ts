import { expect, test } from "vitest";
import { reviewWheel } from "./review.ts";
import { decide, evolve, start } from "./testing/one-phrase.ts";

const reviewOf = (text, moves) => reviewWheel(moves.reduce(evolve, start(text)).boards[0]);

test("each spin is a turn, with the score and lives that it left", () => {
  const spun = (prize) => ({ type: "spun", prize });
  const called = (letter, count) => ({ type: "called", letter, count });
  const moves = [spun(300), called("A", 3), spun("bankrupt"), spun(100), called("Z", 0)];
  const review = reviewOf("Banana", moves);
  expect(review.turns).toEqual([
    { prize: 300, letter: "A", count: 3, points: 900, lives: 5 },
    { prize: "bankrupt", letter: null, count: 0, points: 0, lives: 5 },
    { prize: 100, letter: "Z", count: 0, points: 0, lives: 4 },
  ]);
  expect(review.luck).toBe(-review.expectedPoints);
});

test("a phrase solved without a spin has that attempt as its turn, and no luck", () => {
  const review = reviewOf("Banana", [{ type: "attempted", right: true }]);
  expect(review).toEqual({
    turns: [{ prize: "right", letter: null, count: 0, points: 0, lives: 5 }],
    expectedPoints: 0,
    luck: 0,
  });
});

test("a wrong attempt is listed with the life that it cost, and leaves the spin before it alone", () => {
  const moves = [
    { type: "spun", prize: 300 },
    { type: "called", letter: "A", count: 3 },
    { type: "attempted", right: false },
  ];
  expect(reviewOf("Banana", moves).turns).toMatchObject([
    { prize: 300, lives: 5 },
    { prize: "wrong", lives: 4 },
  ]);
});

test.each([
  ["Banana", "ANB"],
  ["Mississippi river", "SIZPRMVE"],
])("the expected score for %s is the mean of simulated games", (text, letters) => {
  const reviews = [];
  for (let game = 0; game < 10_000; game++) {
    let run = start(text, "en", `game ${game}`);
    while (!run.end) {
      const [{ stake, tried }] = run.boards;
      const move = stake ? { type: "call", letter: letters[tried.length] } : { type: "spin" };
      run = decide(run, move).reduce(evolve, run);
    }
    if (run.boards[0].status === "solved") reviews.push(reviewWheel(run.boards[0]));
  }
  const meanLuck = reviews.reduce((sum, { luck }) => sum + luck, 0) / reviews.length;
  expect(Math.abs(meanLuck) / reviews[0].expectedPoints).toBeLessThan(0.015);
});
