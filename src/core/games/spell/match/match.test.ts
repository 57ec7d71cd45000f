import { expect, test } from "vitest";
import { finishedBy, viewFinished } from "../../../room/replay.ts";
import { reportMatch } from "../../../room/report.ts";
import { TestRoom, tokenOf } from "../../../testing/room.ts";
import { MATCHES } from "../../list.ts";

const DUCK = { text: "duck", hint: "It quacks" };
const CAFE = { text: "café", hint: "Coffee is served here" };

function roomOf(members, entries, settings = {}, prepare = () => {}) {
  const room = new TestRoom(members);
  room.host({ type: "configure", game: "spell", settings: { suddenDeath: "none", ...settings } });
  room.host({ type: "set-pack", pack: { name: "", language: "en", entries } });
  prepare(room);
  room.host("start");
  room.countIn();
  return Object.assign(room, {
    answer: (seat, text = room.match.words.at(-1).text) =>
      room.move(seat, { type: "answer", text }),
  });
}

test("it needs a pack, and bots sit out", () => {
  const room = new TestRoom(2);
  room.host({ type: "configure", game: "spell", settings: {} });
  expect(room.host("start")).toBe("pack-needed");
  const withBot = roomOf(2, [DUCK], {}, (room) => room.host({ type: "add-bot", level: "easy" }));
  expect(withBot.match.players).toHaveLength(2);
});

test("each has one answer for a point, and nobody learns the word before all have answered", () => {
  const room = roomOf(3, [DUCK, CAFE]);
  const { text } = room.match.words[0];
  expect([room.answer(0), room.answer(1, "zzz"), room.answer(1)]).toEqual([
    null,
    null,
    "word-over",
  ]);
  expect(JSON.stringify([room.view, room.standings, room.seat(1), room.seat(2)])).not.toContain(
    text,
  );
  room.move(2, { type: "skip" });
  expect(room.view.match.play.ended).toMatchObject({ answers: [{ word: text }], right: 1, of: 3 });
  expect([room.answer(0), room.points]).toEqual(["not-yet", [1, 0, 0]]);
});

test("the big screen gets the commonest wrong spellings, but nothing rude and no other word", () => {
  const room = roomOf(6, [DUCK]);
  for (const [seat, text] of ["duk", "Duk", "duc", "dick", "Ben smells", "d i c k"].entries())
    room.answer(seat, text);
  expect(room.view.match.play.ended.wrong).toEqual([
    { text: "duk", count: 2 },
    { text: "duc", count: 1 },
  ]);
  const { words } = reportMatch(MATCHES, room.state, room.match, true);
  expect(words[0].wrong).toContainEqual({ text: "Ben smells", count: 1 });
});

test("only an owner who watches sees the word in play", () => {
  const watch = (room) => {
    for (const by of [0, 3]) room.send({ type: "play", playing: false, by });
  };
  const room = roomOf(4, [{ text: "duck" }], { prompt: "host" }, watch);
  expect(room.seat(0).forHost.answers).toEqual([{ word: "duck" }]);
  expect(JSON.stringify([room.view, room.seat(1), room.seat(3)])).not.toContain("duck");
  const playing = roomOf(3, [DUCK]);
  playing.send({ type: "play", playing: false, by: 0 });
  expect(JSON.stringify(playing.seat(0))).not.toContain("duck");
});

test("a word that runs out is a miss for whoever was playing", () => {
  const room = roomOf(2, [DUCK, CAFE]);
  for (const seat of [0, 1]) room.answer(seat);
  room.countIn();
  room.answer(0);
  room.wait(45_000);
  expect(
    reportMatch(MATCHES, room.state, room.match, true).pupils.map(({ cells }) => cells),
  ).toEqual([
    ["right", "right"],
    ["right", "missed"],
  ]);
});

test("sudden death does not ask for the word whose answer is on show", () => {
  const room = roomOf(2, [DUCK, CAFE], { suddenDeath: "all" });
  for (const seat of [0, 1]) room.answer(seat);
  room.countIn();
  for (const seat of [0, 1]) room.answer(seat, "zzz");
  expect(room.match.words[2].text).toBe(room.match.words[0].text);
});

test("a team has the mean of its members", () => {
  const room = roomOf(4, [DUCK], {}, (room) => room.host({ type: "teams", count: 2 }));
  for (const seat of [0, 1, 2]) room.answer(seat);
  room.answer(3, "duk");
  expect(room.match.ranking.map(({ points }) => points)).toEqual([1, 0.5]);
});

test("sudden death goes to the first who is right, and a replay shows a wrong spelling only to its writer", () => {
  const room = roomOf(2, [DUCK], { suddenDeath: "all" });
  room.answer(0, "dukk");
  room.answer(1, "duc");
  room.countIn();
  room.answer(1);
  expect([room.match.stage, room.places, room.points]).toEqual(["over", [2, 1], [0, 0]]);
  const replay = JSON.stringify(
    viewFinished(MATCHES, room.state, finishedBy(room.events.at(-1), room.state), tokenOf(0)),
  );
  expect([replay.includes("dukk"), replay.includes('"duc"')]).toEqual([true, false]);
});
