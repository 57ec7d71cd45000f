import { expect, test } from "vitest";
import { MATCHES } from "../games/list.ts";
import { WheelRoom } from "../games/wheel/match/testing/wheel-room.ts";
import { packOf, TestRoom } from "../testing/room.ts";
import { reportMatch, resultsInMatch } from "./report.ts";

/** The host finds the first word and seat 1 the second. Seat 2 misses the first and sleeps through the second. */
function played() {
  const room = new TestRoom(3);
  room.host({ type: "set-pack", pack: packOf("XYLEM", "AUXIN") });
  room.host({ type: "configure", settings: { quota: 1, suddenDeath: "none" } });
  room.host("start");
  room.countIn();
  const report = (show) => reportMatch(MATCHES, room.state, room.match, show);
  const during = report(true);
  room.guess(2, "QQQQQ");
  room.solve(0, 1);
  return { room, report, during, words: room.match.words.map(({ word }) => word) };
}

test("a match's report has each word once it is over, and no miss for those whom a rival cut off", () => {
  const { report, during, words } = played();
  expect(during.words).toEqual([]);
  expect(report(true).pupils.map(({ cells }) => cells)).toEqual([
    ["right", null],
    [null, "right"],
    ["missed", null],
  ]);
  expect(report(true).words[0]).toMatchObject({
    text: words[0],
    found: 1,
    missed: 1,
    wrong: [{ text: "QQQQQ", count: 1 }],
  });
});

test("a host who played gets a word that they did not find only by asking", () => {
  const { room, report, words } = played();
  const shown = (show) =>
    JSON.stringify([report(show), resultsInMatch(MATCHES, room.state, room.match, 1, show)]);
  expect(shown(false)).toContain(words[0]);
  expect(shown(false)).not.toContain(words[1]);
  expect(shown(true)).toContain(words[1]);
});

test("a word that a pupil sat through is a miss, but not one that they were away for or that the match's end cut short", () => {
  const room = new TestRoom(4);
  room.host({ type: "configure", settings: { quota: "all", suddenDeath: "none" } });
  room.host("start");
  room.countIn();
  for (const seat of [0, 1, 2]) room.guess(seat, room.match.words[0].word);
  room.leave(2);
  room.wait(1000);
  room.host({ type: "end-word" });
  room.countIn();
  room.wait(1000);
  room.host({ type: "end-word" });
  room.countIn();
  room.host({ type: "end-match" });
  expect(
    reportMatch(MATCHES, room.state, room.match, true).pupils.map(({ cells }) => cells),
  ).toEqual([
    ["right", "missed", null],
    ["right", "missed", null],
    ["right", null, null],
    [null, null, null],
  ]);
});

test("in Turns, a phrase that nobody solved is missed, and one that a rival took is not reached", () => {
  const room = new WheelRoom(2, { words: 3, suddenDeath: "none" }).begin();
  room.attempt(0);
  room.wait(5000);
  room.countIn();
  room.wait(1000);
  room.host({ type: "end-word" });
  expect(
    reportMatch(MATCHES, room.state, room.match, true).pupils.map(({ cells }) => cells),
  ).toEqual([
    ["right", "missed"],
    [null, null],
  ]);
});

test("in Wheel, a pupil whom a rival cut off has missed the phrase only if they made a mistake", () => {
  const room = new WheelRoom(3, { suddenDeath: "none" }, ["Otter"]).begin();
  const passTurn = () => room.wait(room.match.rules.revealMs);
  room.call(0, "T");
  passTurn();
  room.spin(0, "miss-turn");
  passTurn();
  room.call(1, "Z");
  passTurn();
  room.attempt(2);
  room.wait(5000);
  const { pupils, words } = reportMatch(MATCHES, room.state, room.match, true);
  expect(pupils.map(({ cells }) => cells)).toEqual([[null], ["missed"], ["right"]]);
  expect(words[0].wrong).toEqual([{ text: "Z", count: 1 }]);
});
