import { expect, test } from "vitest";
import { WheelRoom } from "../games/wheel/match/testing/wheel-room.ts";
import { TestRoom } from "../testing/room.ts";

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
