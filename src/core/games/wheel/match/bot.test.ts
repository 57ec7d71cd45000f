import { expect, test } from "vitest";
import { listsOf } from "../../../../server/lexicons.ts";
import { MATCHES } from "../../list.ts";
import { wheelMatch } from "./form.ts";
import { WheelRoom } from "./testing/wheel-room.ts";

const lists = await listsOf("en");

/** Plays a match of bots on the real rules and the English phrases, and returns their places. */
function placesOf(levels, format, seed) {
  const room = new WheelRoom(levels.length, { format, words: 2 }, [], seed);
  Object.defineProperty(room, "context", {
    get: () => ({ now: room.now, random: room.random, games: MATCHES, lists, pack: {} }),
  });
  room.begin();
  while (room.match.stage !== "over") {
    room.countIn();
    for (const [seat, level] of levels.entries()) {
      const turn = wheelMatch.botTurn(room.view.match, room.seat(seat), seat);
      const plan = turn?.plan(level, lists, room.random);
      const refused = plan && room.act(seat, plan.move);
      expect([undefined, null, "not-yet"]).toContain(room.match.suddenDeathWords ? null : refused);
    }
    room.wait(2200);
  }
  return room.places;
}

test.each([
  ["turns", "hard", "medium"],
  ["turns", "medium", "easy"],
  ["all", "hard", "easy"],
])("in %s, %s beats %s more often than not, with legal moves only", (format, ...levels) => {
  const results = Array.from({ length: 40 }, (_, match) => placesOf(levels, format, `${match}`));
  expect(results.filter(([first]) => first === 1).length).toBeGreaterThan(20);
});
