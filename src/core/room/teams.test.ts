import fc from "fast-check";
import { expect, test } from "vitest";
import { MATCHES } from "../games/list.ts";
import { WheelRoom } from "../games/wheel/match/testing/wheel-room.ts";
import { TestRoom } from "../testing/room.ts";
import { DECOYS } from "../testing/words.ts";
import { viewFinished } from "./replay.ts";
import { surveyOf } from "./survey.ts";

const teamsOf = (room) => room.standings.map(({ team }) => team);
const sizesOf = (room) =>
  room.view.teams.map((_, team) => teamsOf(room).filter((other) => other === team).length);
const scoresOf = (room) =>
  room.view.match.ranking.map(({ side, place, points }) => [side, place, points]);

function inTeams(room, teams) {
  room.host({ type: "teams", count: Math.max(...teams) + 1 });
  for (const [seat, team] of teams.entries()) room.host({ type: "move-to-team", seat, team });
  room.host("start");
  room.countIn();
  return room;
}
const sprint = (teams) => inTeams(new TestRoom(teams.length, { format: "sprint" }), teams);

test("players are dealt evenly, watchers not at all, and a latecomer joins the smallest", () => {
  const room = new TestRoom(9);
  room.send({ type: "play", playing: false, by: 0 });
  room.host({ type: "teams", count: 3 });
  expect([sizesOf(room), teamsOf(room)[0]]).toEqual([[3, 3, 2], -1]);
  const before = teamsOf(room);
  room.host({ type: "teams", count: 3 });
  expect(teamsOf(room)).not.toEqual(before);
  room.host("start");
  room.join();
  expect([sizesOf(room), room.match.players.at(-1).side]).toEqual([[3, 3, 3], 2]);
});

test("a team's score is the mean of those who moved, so the larger does not simply win", () => {
  const room = sprint([0, 0, 0, 0, 1]);
  room.solve(0, 0, 1, 2, 4, 4);
  room.host("end-match");
  expect(scoresOf(room)).toEqual([
    [1, 1, 2],
    [0, 2, 1.33],
  ]);
  expect(room.view.teams).toEqual([
    { wins: 0, totalPoints: 1.33 },
    { wins: 1, totalPoints: 2 },
  ]);
  expect(room.standings.map(({ wins }) => wins)).toEqual([0, 0, 0, 0, 1]);
});

const liveScores = (room) =>
  surveyOf(room.standings, room.view.match)
    .teams.toSorted(([a], [b]) => a - b)
    .map(([, score]) => score);

test.each(["classic", "sprint"])(
  "in %s, a latecomer's wrong guess does not undo a lead",
  (format) => {
    const room = inTeams(new TestRoom(5, { format, quota: "all" }), [0, 0, 1, 1, 1]);
    for (let word = 0; word < 3; word++) room.solve(0, 1, 2, 3, 4);
    room.solve(0, 1);
    room.join();
    room.host("end-word");
    room.fumble(5);
    expect(liveScores(room)).toEqual([4, 3]);
    room.host("end-match");
    expect(scoresOf(room)).toEqual([
      [0, 1, 4],
      [1, 2, 3],
    ]);
    const finished = { match: room.match, tallies: [] };
    const { players } = viewFinished(MATCHES, room.state, finished, null);
    expect([0, 5].map((seat) => players[seat])).toMatchObject([
      { share: 2, counted: 5, shares: [0.5, 1, 1.5, 2].map((points) => ({ points })) },
      { share: 0, counted: format === "classic" ? 1 : 0 },
    ]);
  },
);

test("a member counts in a word that they kept quiet on, but not in one after they have left", () => {
  const room = inTeams(new TestRoom(3, { quota: "all" }), [0, 0, 1]);
  room.solve(0, 1, 2);
  room.solve(0);
  room.host("end-word");
  expect(liveScores(room)).toEqual([1.5, 1]);
  room.leave(1);
  room.solve(0, 2);
  expect(liveScores(room)).toEqual([2.5, 2]);
});

test("All at once takes the mean phrase by phrase too", () => {
  const room = inTeams(new WheelRoom(2, { format: "all" }), [0, 1]);
  room.attempt(0);
  room.join();
  room.host("end-word");
  room.attempt(2, "wrong");
  room.attempt(0);
  expect(liveScores(room)).toEqual([1500, 0]);
});

test("a team's score never falls, whoever comes, goes or guesses", () => {
  const steps = fc.array(fc.tuple(fc.nat(8), fc.nat(5)), { minLength: 20, maxLength: 60 });
  const property = fc.property(fc.constantFrom("classic", "sprint"), steps, (format, list) => {
    const room = inTeams(new TestRoom(4, { format, quota: "all" }), [0, 0, 1, 1]);
    const score = (team) => new Map(surveyOf(room.standings, room.view.match).teams).get(team) ?? 0;
    const acts = [
      ...Array(3).fill((seat) => room.guess(seat, room.secret(seat) ?? "")),
      (seat) => room.guess(seat, DECOYS[room.guesses % DECOYS.length]),
      () => room.join(),
      (seat) => room.leave(seat),
      (seat) => room.connect(seat),
      () => room.host("end-word"),
      () => room.countIn(),
      () => room.host("end-match"),
    ];
    for (const [act, seat] of [...list, [9]]) {
      const before = [0, 1].map(score);
      acts[act](seat);
      for (const team of [0, 1]) expect(score(team)).toBeGreaterThanOrEqual(before[team]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("only a tie between teams goes to sudden death, where a team's first solver counts", () => {
  const room = sprint([0, 0, 1, 1]);
  room.solve(0, 1, 2, 3);
  room.host("end-match");
  expect(room.view.match.ties).toEqual([[0, 1]]);
  room.solve(3);
  expect([room.match.stage, scoresOf(room)]).toEqual([
    "over",
    [
      [1, 1, 1],
      [0, 2, 1],
    ],
  ]);
});

test("together, the room plays against its best under the same rules", () => {
  const room = sprint([0, 0]);
  const rematch = () => {
    room.host("end-match");
    room.host("start");
    return room.view.match.rules.toBeat;
  };
  room.solve(0, 0, 1);
  expect([room.view.match.rules.toBeat, rematch(), rematch()]).toEqual([undefined, 1.5, 1.5]);
  room.host("end-match");
  room.host({ type: "configure", settings: { length: 4 } });
  expect(rematch()).toBeUndefined();
});

test("in Turns a team has one purse, and its members take its turns in rotation", () => {
  const room = inTeams(new WheelRoom(3, {}, ["BANANA BOAT"]), [0, 0, 1]);
  room.call(0, "B", 500);
  room.call(0, "Z");
  room.call(2, "Q");
  expect(room.table.turn.seat).toBe(1);
  room.spin(1, "bankrupt");
  expect(room.points).toEqual([0, 0, 0]);
  room.call(2, "X");
  room.call(0, "T");
  room.attempt(0);
  expect(scoresOf(room)).toEqual([
    [0, 1, 1100],
    [1, 2, 0],
  ]);
});

test("the tally keeps the points of the two games apart", () => {
  const room = new WheelRoom(2, { words: 1 }).begin();
  room.attempt(0);
  room.host("open-lobby");
  expect(room.standings[0]).toMatchObject({ wins: 1, totalPoints: 1000 });
  room.host({ type: "configure", game: "doedle", settings: {} });
  expect(room.standings[0]).toMatchObject({ wins: 1, totalPoints: 1000 });
  expect(room.view.pastMatches).toEqual([
    { number: 1, game: "wheel", teams: 0, winners: [0], moreWinners: 0 },
  ]);
  room.host("start");
  expect(room.standings[0]).toMatchObject({ wins: 1, totalPoints: 0 });
});
