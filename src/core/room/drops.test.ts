import { describe, expect, test } from "vitest";
import { WheelRoom } from "../games/wheel/match/testing/wheel-room.ts";
import { endedOn, packOf, playing, TestRoom } from "../testing/room.ts";
import { GRACE_MS } from "./limits.ts";

const after = (room, ...steps) => {
  for (const step of steps) step(room);
  return room;
};
const wheel = (settings) => new WheelRoom(3, settings).begin();
const spell = () =>
  after(
    new TestRoom(3),
    (room) => room.host({ type: "configure", game: "spell", settings: {} }),
    (room) => room.host({ type: "set-pack", pack: packOf("otter", "heron", "newt") }),
    (room) => room.host("start"),
  );
const tossUp = (format) =>
  after(
    wheel({ format, words: 1 }),
    (room) => [0, 1, 2].map((seat) => room.attempt(seat, "wrong")),
    (room) => room.host("end-match"),
    (room) => room.attempt(0, "wrong"),
  );

/** In most, seat 0 is done, so that it would end the word by being the last or the first one there. */
const STAGES = {
  "Classic's count-in": () => after(new TestRoom(3), (room) => room.host("start")),
  "a Classic word": () => after(playing(3), (room) => room.solve(0)),
  "a Classic word with a bot": () =>
    after(playing(3, { quota: "all" }), (room) => {
      room.host({ type: "add-bot", level: "easy" });
      room.host("end-word");
      room.solve(0, 3);
    }),
  "the wait for Next": () =>
    after(playing(3, { waitForHost: true }), (room) => room.host("end-word")),
  "a pause": () => after(playing(3), (room) => [room.solve(0), room.host("pause")]),
  "a Sprint": () => after(playing(3, { format: "sprint", words: 1 }), (room) => room.solve(0)),
  "sudden death's count-in": () => endedOn([1, 1, 1]),
  "sudden death": () => after(endedOn([1, 1, 1]), (room) => room.miss(0)),
  "Spell's count-in": spell,
  "a word in Spell": () =>
    after(spell(), (room) => [room.countIn(), room.move(0, { type: "skip" })]),
  Turns: () => wheel({}),
  "a spin in Turns": () => after(wheel({}), (room) => room.act(0, { type: "spin" })),
  "All at once": () => after(wheel({ format: "all" }), (room) => room.attempt(0)),
  "a reveal": () =>
    after(playing(3, { reveal: true, showMissed: true }), (room) => room.host("end-word")),
  "a toss-up for all": () => after(wheel({ format: "toss-up" }), (room) => room.attempt(0)),
  "the guests' writing": () =>
    after(wheel({ format: "guests" }), (room) =>
      room.act(0, { type: "write", text: "Burnt toast", clue: "Breakfast" }),
    ),
  "a buzz": () =>
    after(new WheelRoom(3, { buzz: true }, ["Banana"]).begin(), (room) => [
      room.call(0, "A"),
      room.act(1, { type: "buzz" }),
    ]),
  "the toss-up of Turns": () => tossUp("turns"),
  "the toss-up of All at once": () => tossUp("all"),
};

describe.each(Object.keys(STAGES))("in %s", (stage) => {
  test.each([
    [25_000, [1, 2, 0], [0, 1, 2]],
    [25_000, [0, 1, 2], [2, 1, 0]],
    [200_000, [2, 1, 0], [0, 2, 1]],
  ])("an outage of %i ms does just what slow players do", (ms, going, coming) => {
    const [room, slow] = [STAGES[stage](), STAGES[stage]()];
    const wait = (time) => [room, slow].map((each) => each.wait(time));
    for (const seat of going) {
      room.drop(seat);
      wait(9000);
    }
    wait(ms);
    for (const seat of coming) {
      room.connect(seat);
      wait(9000);
    }
    expect(room.match).toEqual(slow.match);
  });
});

test("the tied play on after an outage that a player outside the tie has not had", () => {
  const room = endedOn([1, 1, 2]);
  room.countIn();
  room.drop(0, 1);
  room.wait(25_000);
  expect(room.match).toMatchObject({ stage: "sudden-death", suddenDeathWords: 1 });
  room.connect(1);
  room.solve(1);
  expect(room.places).toEqual([3, 2, 1]);
});

test("a host who only watches is no sign that the players' network is up", () => {
  const room = new TestRoom(3, { format: "sprint", words: 1 });
  room.send({ type: "play", playing: false, by: 0 });
  room.host("start");
  room.solve(1);
  room.drop(2);
  room.wait(5000);
  room.drop(1);
  room.wait(60_000);
  expect(room.match.stage).toBe("regular");
});

test("after an outage, someone who stays away is waited for as long as after any drop", () => {
  const room = playing(2, { format: "sprint", words: 1 });
  room.solve(0);
  room.drop(0, 1);
  room.wait(30_000);
  room.connect(0);
  room.wait(GRACE_MS - 1);
  expect(room.match.stage).toBe("regular");
  room.wait(1);
  expect(room.places).toEqual([1, 2]);
});
