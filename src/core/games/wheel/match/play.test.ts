import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { nextDeadline } from "../../../room/decide.ts";
import { EMPTY_ROOM } from "../../../room/state.ts";
import { viewReplay } from "../../../testing/replay.ts";
import { evolve } from "../../../testing/room.ts";
import { throughJson } from "../../../testing/words.ts";
import { MATCHES } from "../../list.ts";
import { WheelRoom } from "./testing/wheel-room.ts";

const atOnce = (members = 2, phrases = ["BANANA BOAT"]) =>
  new WheelRoom(members, { format: "all" }, phrases).begin();

describe("all at once", () => {
  test("everyone gets the same spins, and sees only their own letters", () => {
    const room = atOnce();
    room.call(0, "A", 300);
    room.call(1, "B", 900);
    expect(room.points).toEqual([1200, 600]);
    const shown = [room.seat(0).board, room.seat(1).board, room.table].map((view) =>
      room.tiles(view),
    );
    expect(shown).toEqual(["_A_A_A __A_", "B_____ B___", "______ ____"]);
    expect(room.table).toMatchObject({ spins: 0, segment: 0, tried: [] });
  });

  test("five lives are one's own, and the phrase stays hidden while others play", () => {
    const room = atOnce();
    for (const letter of "QWXYZ") room.call(0, letter);
    expect(room.standings).toMatchObject([
      { board: "missed", progress: 0 },
      { board: "open", progress: 5 },
    ]);
    expect(room.tiles(room.seat(0).board)).toBe("______ ____");
    room.attempt(1);
    expect([room.match.stage, room.points]).toEqual(["over", [0, 1000]]);
  });

  test("a phrase lasts 120 seconds, and what was earned on it is kept", () => {
    const room = atOnce();
    room.call(0, "T");
    room.wait(119_999);
    expect(room.match.stage).toBe("regular");
    room.wait(1);
    expect([room.match.stage, room.points]).toEqual(["over", [100, 0]]);
  });
});

describe("a toss-up", () => {
  function tied(members) {
    const room = atOnce(members);
    for (let seat = 0; seat < members; seat++) room.attempt(seat);
    room.countIn();
    return room;
  }
  const shown = (room) => room.tiles().replace(/[_ ]/g, "").length;

  test("gains a letter every 1.5 seconds, and can only be solved", () => {
    const room = tied(2);
    expect([room.table.mode, shown(room), room.spin(0)]).toEqual(["toss-up", 0, "solve-only"]);
    room.wait(4500);
    expect(shown(room)).toBe(3);
  });

  test("gives each side one try, and ranks by the order of solving", () => {
    const room = tied(3);
    room.attempt(0, "wrong");
    expect(room.attempt(0)).toBe("word-over");
    room.attempt(2);
    room.attempt(1);
    expect([room.match.stage, room.places, room.points]).toEqual([
      "over",
      [3, 2, 1],
      [1000, 1000, 1000],
    ]);
  });
});

test("a room changes its game between matches, and each game keeps its settings", () => {
  const room = new WheelRoom(2, { words: 2, language: "de" });
  room.host({ type: "configure", game: "doedle", settings: {} });
  expect(room.view).toMatchObject({ game: "doedle", settings: { words: null, language: "de" } });
  expect(room.host({ type: "configure", settings: { turnMs: 10_000 } })).toBe("bad-request");
  room.host({ type: "configure", game: "wheel", settings: {} });
  expect(room.view.settings.words).toBe(2);
});

test("any match folds from its events, shows no hidden letter, adds up, and ends", () => {
  const seat = fc.nat(4);
  const step = (weight, ...parts) => ({
    weight,
    arbitrary: fc.tuple(...parts.map((part) => (part?.generate ? part : fc.constant(part)))),
  });
  const steps = fc.oneof(
    step(12, "call", seat, fc.constantFrom(..."AEIOLBPRZ"), null),
    step(2, "act", seat, { type: "spin" }),
    step(1, "act", seat, { type: "begin-solving" }),
    step(2, "attempt", seat, fc.constantFrom(undefined, "no")),
    step(4, "wait", fc.nat(25_000)),
    step(
      2,
      "host",
      fc.constantFrom("pause", "resume", "resume", "end-word", "start", { type: "kick", seat: 1 }),
    ),
    ...["drop", "connect", "leave"].map((method) => step(1, method, seat)),
    step(1, "join"),
  );
  const script = fc.array(steps, { minLength: 30, maxLength: 120, size: "max" });
  const property = fc.property(
    fc.constantFrom("turns", "all"),
    fc.nat(),
    script,
    (format, seed, list) => {
      const room = new WheelRoom(3, { format, words: 2 }, [], `${seed}`).begin();
      for (const [method, ...parts] of list) {
        room[method](...parts);
        expect(nextDeadline(MATCHES, room.state) ?? Infinity).toBeGreaterThan(room.now);
        const { match, table } = room;
        if (match.stage !== "regular") continue;
        for (const view of [table, ...match.players.map(({ seat }) => room.seat(seat).board)]) {
          if (!view || view.status === "solved") continue;
          const called = view.tried.map(({ letter }) => letter);
          expect([...room.tiles(view)].filter((sign) => !`_ ${called}`.includes(sign))).toEqual([]);
          expect(JSON.stringify(view)).not.toContain(room.phrase);
        }
      }
      room.host("resume");
      room.wait(3_600_000);
      expect(throughJson(room.events).reduce(evolve, EMPTY_ROOM)).toEqual(room.state);
      const { players } = viewReplay(room.events, room.state.matchNumber, null);
      expect(players.map(({ scores }) => scores.at(-1)?.points ?? 0)).toEqual(
        room.match.players.map(({ points }) => points),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});
