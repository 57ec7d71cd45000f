import { expect, test } from "vitest";
import { viewReplay } from "../../../testing/replay.ts";
import { packOf, playing, TestRoom, tokenOf } from "../../../testing/room.ts";
import { wordsIn } from "../../../testing/words.ts";

/** Seats 0 and 1 find one word each, after a wrong guess. Seat 0 wins in sudden death. */
function played() {
  const room = playing(2, { words: 2 });
  for (const seat of [0, 1]) {
    room.fumble(0, 1);
    room.solve(seat);
  }
  room.solve(0);
  return { room, words: room.match.words.map(({ word }) => word) };
}

const replayOf = (room, token = null, match = 1) => viewReplay(room.events, match, token);
const lettersOf = ({ boards }) => boards.map(({ rows }) => rows.map(({ guess }) => guess));

test("there is none of a running or unknown match", () => {
  const room = playing(2);
  expect([0, 1, 2].map((match) => replayOf(room, tokenOf(0), match))).toEqual([null, null, null]);
});

test("a player sees their own rows, and rivals' letters only on words that they guessed", () => {
  const { room, words } = played();
  const replay = replayOf(room, tokenOf(1));
  expect(replay.words).toEqual([
    { word: null, hint: null, length: 5, suddenDeath: false },
    { word: words[1], hint: null, length: 5, suddenDeath: false },
    { word: null, hint: null, length: 5, suddenDeath: true },
  ]);
  expect(lettersOf(replay.players[0])).toEqual([[null, null], ["GEESE"], [null]]);
  expect(lettersOf(replay.players[1])).toEqual([["GEESE"], ["GEESE", words[1]], []]);
});

test.each([null, "unknown"])("a stranger with token %s sees marks but no letters", (token) => {
  const replay = replayOf(played().room, token);
  expect(replay.viewer).toBeNull();
  expect(wordsIn(replay)).toEqual([]);
  expect(replay.players[0].boards[0].rows[1].marks).toEqual(Array(5).fill("correct"));
});

test("a rival's wrong guess is hidden if it is another word of the match", () => {
  const room = playing(2, { format: "sprint" });
  room.solve(0);
  const second = room.secret(0);
  room.solve(0);
  room.guess(1, room.secret(0));
  room.guess(1, second);
  room.host("end-match");
  expect(lettersOf(replayOf(room, tokenOf(0)).players[1])).toEqual([[null, second]]);
});

test("the house rule opens the match that has just ended, and no earlier one", () => {
  const { room } = played();
  room.host("start");
  room.solve(0);
  room.host("end-match");
  room.host("show-missed");
  expect(wordsIn(replayOf(room, null, 1))).toEqual([]);
  expect(replayOf(room, null, 2).words[0].word).toBe(room.match.words[0].word);
});

test("it outlives the lobby and the pack, leaves out pauses, and uses today's names", () => {
  const room = new TestRoom(2);
  room.host({ type: "set-pack", pack: packOf("CELL") });
  room.wait(50_000);
  room.host("start");
  room.host("pause");
  room.wait(50_000);
  room.host("resume");
  room.wait(10_000);
  room.solve(1);
  room.host("open-lobby");
  room.host({ type: "set-pack", pack: null });
  room.host({ type: "rename", seat: 1, name: "Ada" });
  expect(replayOf(room)).toMatchObject({
    fromPack: true,
    durationMs: 10_000,
    players: [{}, { name: "Ada", boards: [{ openedAt: 3000, rows: [{ at: 10_000 }] }] }],
    ranking: [{ side: 1 }, { side: 0 }],
  });
});
