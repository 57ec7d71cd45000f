import { describe, expect, test } from "vitest";
import { GRACE_MS } from "../../../room/limits.ts";
import { SEGMENTS } from "../segments.ts";
import { WheelRoom } from "./testing/wheel-room.ts";

const turns = (members = 3, settings = {}, phrases = ["BANANA BOAT"]) =>
  new WheelRoom(members, settings, phrases).begin();
const onTurn = (room) => room.table.turn.seat;

test("a letter that is there pays for each place, and the side goes on", () => {
  const room = turns();
  expect(room.call(0, "a", 300)).toBeNull();
  expect([room.tiles(), room.points, onTurn(room)]).toEqual(["_A_A_A __A_", [1200, 0, 0], 0]);
});

test.each([
  ["an absent letter", (room) => room.call(0, "Z"), 100],
  ["a wrong solution", (room) => room.attempt(0, "banana coat"), 100],
  ["Miss turn", (room) => room.spin(0, "miss-turn"), 100],
  ["Bankrupt", (room) => room.spin(0, "bankrupt"), 0],
  ["20 seconds", (room) => room.wait(20_000), 100],
  ["leaving", (room) => room.leave(0), 100],
])("%s passes the turn", (_, lose, points) => {
  const room = turns();
  room.call(0, "T");
  lose(room);
  expect([onTurn(room), room.points[0], room.table.stake]).toEqual([1, points, null]);
});

test("time can be added to a turn, but not while the wheel spins", () => {
  const [room, addTime] = [turns(), { type: "add-time", ms: 30_000 }];
  const { dueAt } = room.match.table.turn;
  expect([room.host(addTime), room.match.table.turn.dueAt]).toEqual([null, dueAt + 30_000]);
  expect(room.act(0, { type: "spin" })).toBeNull();
  expect(room.host(addTime)).toBe("no-clock");
});

test("a token keeps the turn once, by itself", () => {
  const room = turns();
  room.spin(0, "extra-turn");
  expect(room.standings[0].progress).toBe(1);
  room.call(0, "Z");
  expect([onTurn(room), room.table.last.savedByToken, room.standings[0].progress]).toEqual([
    0,
    true,
    0,
  ]);
  room.call(0, "Q");
  expect(onTurn(room)).toBe(1);
});

test("everyone keeps their points, the solver gets 1,000 more, and the next side starts", () => {
  const room = turns(3, {}, ["TO", "TA", "TE"]);
  room.call(0, "T", 500);
  room.call(0, "Z");
  const { phrase } = room;
  room.attempt(1);
  expect([room.points, room.table.ended.text, onTurn(room)]).toEqual([[500, 1000, 0], phrase, 1]);
  expect(room.spin(1)).toBe("not-yet");
  room.countIn();
  room.call(1, "T", 200);
  room.spin(1, "bankrupt");
  expect(room.points).toEqual([500, 1000, 0]);
});

test("the last letter uncovers the phrase", () => {
  const room = turns(2, {}, ["OH"]);
  for (const letter of "OH") room.call(0, letter);
  expect([room.match.stage, room.points]).toEqual(["over", [1200, 0]]);
});

test("a spin changes nothing until the wheel rests, and takes no other move", () => {
  const room = turns();
  room.call(0, "B");
  room.random = () => SEGMENTS.indexOf("bankrupt") / SEGMENTS.length + 0.001;
  room.act(0, { type: "spin" });
  expect([room.points[0], room.table.turn.spinning]).toEqual([200, true]);
  expect(room.act(0, { type: "spin" })).toBe("spinning");
});

test("a move for another's turn or an earlier step does nothing", () => {
  const room = turns();
  const { step } = room.table.turn;
  room.spin(0, "extra-turn");
  expect([room.spin(1), room.act(0, { type: "spin", step })]).toEqual([
    "not-your-turn",
    "word-over",
  ]);
});

test("typing a solution has 45 seconds, once", () => {
  const room = turns();
  room.act(0, { type: "begin-solving" });
  room.wait(44_999);
  room.act(0, { type: "begin-solving" });
  expect(onTurn(room)).toBe(0);
  room.wait(1);
  expect(onTurn(room)).toBe(1);
});

test("without a time limit, and in a pause, the turn waits", () => {
  const [untimed, paused] = [turns(2, { turnMs: null }), turns(2)];
  paused.host("pause");
  for (const room of [untimed, paused]) room.wait(3_600_000);
  expect([onTurn(untimed), paused.table.turn]).toMatchObject([0, { seat: 0, dueInMs: 20_000 }]);
});

test("someone who is not present is skipped, and a latecomer plays from the next phrase", () => {
  const room = turns(3, { turnMs: null }, ["AB", "BA"]);
  room.drop(1);
  room.wait(GRACE_MS);
  room.join();
  room.call(0, "Z");
  expect(onTurn(room)).toBe(2);
  room.call(2, "Y");
  room.attempt(0);
  room.countIn();
  room.call(onTurn(room), "Z");
  expect(onTurn(room)).toBe(3);
});

test("when every side lets its time pass twice running, the phrase has no winner", () => {
  const room = turns(2);
  room.wait(79_999);
  expect(room.match.stage).toBe("regular");
  room.wait(1);
  expect(room.view.match).toMatchObject({
    stage: "over",
    lastSolvers: [],
    play: { ended: { text: "BANANA BOAT" } },
  });
});

test("nine sides play all at once", () => {
  expect([8, 9].map((members) => turns(members).table.mode)).toEqual(["turns", "all"]);
});

test("phrases come from the chosen categories, and none twice", () => {
  const room = turns(2, { words: 4, categories: ["Food"] }, []);
  for (let phrase = 0; phrase < 4; phrase++) room.attempt(onTurn(room));
  const played = room.match.phrases.slice(0, 4);
  expect(new Set(played.map(({ text }) => text)).size).toBe(4);
  expect(new Set(played.map(({ category }) => category))).toEqual(new Set(["Food"]));
});

describe("on one device", () => {
  function family(settings = {}) {
    const room = new WheelRoom(1, settings, ["BANANA BOAT"]);
    for (const name of ["Gran", "Kid"]) room.send({ type: "add-companion", name, by: 0 });
    return room;
  }

  test("its owner moves for each of them, and nobody else can", () => {
    const room = family();
    room.join();
    room.begin().call(0, "Z");
    expect(room.move(3, { type: "spin", step: room.match.step }, { seat: 1 })).toBe("not-playing");
    room.attempt(1);
    expect(room.points).toEqual([0, 1000, 0, 0]);
  });

  test("they come and go with it, and never become host", () => {
    const room = family();
    room.drop(0);
    room.wait(GRACE_MS);
    expect(room.standings.map(({ presence }) => presence)).toEqual(["gone", "gone", "gone"]);
    room.connect(0);
    room.send({ type: "remove-companion", seat: 2, by: 0 });
    expect(room.standings.map(({ presence }) => presence)).toEqual(["online", "online", "left"]);
    expect(room.host({ type: "pass-host", seat: 1 })).toBe("no-such-player");
  });

  test("they sit out a match in which all play at once", () => {
    const room = family({ format: "all" });
    expect([room.view.sharing, room.host("start")]).toEqual([false, "too-few-players"]);
    room.join();
    expect(room.begin().match.players.map(({ seat }) => seat)).toEqual([0, 3]);
  });
});

test("a player whose turn never came shares the tie, and one who let it pass does not", () => {
  const room = new WheelRoom(5, { words: 1 }).begin();
  room.attempt(0, "wrong");
  room.wait(20_000);
  room.attempt(2);
  expect(room.view.match.ties).toEqual([[0, 3, 4]]);
  expect(room.placing(1)).toMatchObject({ place: 5, reason: { by: "no-guess" } });
});

test("a ninth player is known to have no place, and gets one when someone leaves", () => {
  const room = new WheelRoom(8).begin();
  room.join();
  expect(room.table.seated).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  room.leave(3);
  expect(room.table.seated).toBeNull();
  room.host("end-word");
  expect(room.standings[8].board).toBe("open");
});

test.each([
  ["leaves", (room) => room.leave(1)],
  ["is kicked", (room) => ["kick", "let-back"].map((type) => room.host({ type, seat: 1 }))],
])("when a shared phone's owner %s and returns, all who were on it come back", (_, play) => {
  const room = new WheelRoom(2);
  for (const name of ["Gran", "Pip"]) room.send({ type: "add-companion", name, by: 1 });
  room.send({ type: "remove-companion", seat: 3, by: 1 });
  room.begin();
  play(room);
  room.connect(1);
  expect(room.standings.map(({ presence }) => presence)).toEqual([
    "online",
    "online",
    "online",
    "left",
  ]);
  for (const seat of [0, 1]) room.attempt(seat, "wrong");
  expect(room.attempt(2)).toBeNull();
});
