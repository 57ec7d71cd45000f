import fc from "fast-check";
import { packOf, TestRoom } from "./room.ts";
import { ANSWERS, DECOYS } from "./words.ts";

const seat = fc.nat(5);
const step = (weight, method, ...parts) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(method), ...parts),
});
const typed = (types, fields = {}) => fc.record({ type: fc.constantFrom(...types), ...fields });

const settings = fc.record({
  format: fc.constantFrom("classic", "sprint"),
  countdownMs: fc.constantFrom(60_000, 300_000),
  words: fc.constantFrom(null, 1, 3),
  wordMs: fc.constantFrom(null, 30_000),
  quota: fc.integer({ min: 1, max: 3 }),
  hardMode: fc.boolean(),
});

const hostCommand = fc.oneof(
  typed(["pause", "resume", "resume", "end-word", "end-match", "open-lobby"]),
  typed(["kick", "pass-host", "rename"], { seat, name: fc.constant("Ada") }),
  typed(["add-time"], { ms: fc.constant(30_000) }),
  typed(["add-bot"], { level: fc.constant("easy") }),
  typed(["lock", "nicknames"], { locked: fc.boolean(), on: fc.boolean() }),
  typed(["configure"], { settings }),
  typed(["set-pack"], { pack: fc.constantFrom(null, packOf(...ANSWERS.slice(0, 3))) }),
);

const steps = fc.oneof(
  step(10, "guess", seat, fc.constantFrom(...ANSWERS, ...DECOYS, "CAT")),
  step(6, "answer", seat),
  step(1, "exhaust", seat),
  // Thirds of a millisecond, since a real clock has fractions too.
  step(
    6,
    "wait",
    fc.nat(60_000).map((thirds) => thirds / 3),
  ),
  step(1, "wait", fc.constant(95_000)),
  step(2, "host", fc.constant("start")),
  step(5, "host", hostCommand),
  step(1, "join"),
  step(3, "connect", seat),
  step(1, "drop", seat),
  step(1, "leave", seat),
  step(1, "send", typed(["play"], { by: seat, playing: fc.boolean() })),
);

class ScriptedRoom extends TestRoom {
  answer(by) {
    this.guess(by, this.secret(by) ?? "");
  }

  exhaust(by) {
    for (const word of DECOYS) this.guess(by, word);
  }
}

/** Plays random rooms, valid commands and invalid, and calls `afterStep` all along the way. */
export function forRandomRooms({ afterStep = () => {}, atEnd = () => {} }) {
  const script = fc.array(steps, { minLength: 20, maxLength: 100, size: "max" });
  const members = fc.integer({ min: 2, max: 6 });
  const property = fc.property(members, settings, fc.nat(), script, (count, rules, seed, list) => {
    const room = new ScriptedRoom(count, rules, `${seed}`);
    for (const [method, ...parts] of [["host", "start"], ["countIn"], ...list]) {
      const before = { state: room.state, events: room.events.length };
      room[method](...parts);
      afterStep(room, before.state, room.events.slice(before.events));
    }
    atEnd(room);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
}
