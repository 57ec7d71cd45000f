import { expect, test } from "vitest";
import { doedle } from "../games/doedle/game.ts";
import { wheel } from "../games/wheel/game.ts";
import { attemptDeadline, evolveAttempt, NOT_BEGUN } from "../modes/homework/attempt.ts";
import { isDone, viewAttempt } from "../modes/homework/marking.ts";
import fixture from "./fixtures/attempts-v2.json";
import { upgradeAttemptEvent } from "./version-2.ts";

// Each step has the events that release 2 stored for a command, and what it then made of the attempt.
test.each(fixture.attempts.map((attempt) => [attempt.name, attempt]))(
  "%s replays unchanged",
  (_, { steps }) => {
    let attempt = NOT_BEGUN;
    for (const { events, now, done, deadline, board, results } of steps) {
      attempt = events.flatMap(upgradeAttemptEvent).reduce(evolveAttempt, attempt);
      const game = attempt.game === "wheel" ? wheel : doedle;
      const scheme = { game, rules: attempt.run.rules, corrected: new Map() };
      expect([isDone(scheme, attempt), attemptDeadline(attempt)]).toEqual([done, deadline]);
      expect(
        viewAttempt(scheme, [attempt], now, { closed: false }).run?.boards ?? [],
      ).toMatchObject(board ? [board] : []);
      expect(viewAttempt(scheme, [attempt], now, { closed: true }).results).toMatchObject(results);
    }
  },
);
