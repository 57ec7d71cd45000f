import { describe, expect, test } from "vitest";
import { viewReplay } from "../testing/replay.ts";
import { endedOn, packOf, playing, TestRoom, tokenOf } from "../testing/room.ts";
import { GRACE_MS, MAX_BOTS, MAX_MEMBERS, MAX_PLAYERS, MAX_SEATS } from "./limits.ts";

const rejoin = (room, seat) => room.send({ type: "join", name: "New", tokenHash: tokenOf(seat) });

describe("joining", () => {
  test.each([
    ["an empty name", "  ", "bad-name"],
    ["an invisible name", "\u200B\u3164", "bad-name"],
    ["25 characters", "x".repeat(25), "name-too-long"],
    ["24 emoji", "😀".repeat(24), null],
  ])("with %s", (_, name, refused) => {
    expect(new TestRoom(1).join(name)).toBe(refused);
  });

  test("a token gets its seat back; a name alone gets a new one", () => {
    const room = new TestRoom(2);
    expect(rejoin(room, 1)).toBeNull();
    room.join("Player 1");
    expect(room.names).toEqual(["Player 0", "Player 1", "Player 1 2"]);
  });

  test("a lock keeps out newcomers only", () => {
    const room = new TestRoom(2);
    room.leave(1);
    room.host({ type: "lock", locked: true });
    expect([room.join(), rejoin(room, 1), room.connect(1)]).toEqual(["locked", null, null]);
    room.host({ type: "lock", locked: false });
    expect(room.join()).toBeNull();
  });

  test("1,000 play, twenty more watch, and then the room is full", () => {
    const room = new TestRoom(MAX_MEMBERS);
    expect(room.standings.filter((member) => member.playing)).toHaveLength(1000);
    expect(room.join()).toBe("room-full");
    const play = { type: "play", playing: true, by: MAX_PLAYERS };
    expect(room.send(play)).toBe("room-full");
    room.leave(1);
    expect(room.send(play)).toBeNull();
    room.connect(1);
    expect(room.standings[1]).toMatchObject({ presence: "online", playing: false });
  });

  test("a room gives out a limited number of seats in its life", () => {
    const room = new TestRoom(1);
    const visitor = { ...room.state.members[0], presence: "left" };
    const members = Array.from({ length: MAX_SEATS }, (_, seat) => ({ ...visitor, seat }));
    room.state = { ...room.state, members };
    expect(room.join()).toBe("room-full");
  });

  test("bots are labelled, limited in number, and count as players", () => {
    const room = new TestRoom(1);
    const add = () => room.host({ type: "add-bot", level: "easy" });
    for (let bot = 0; bot < MAX_BOTS; bot++) add();
    expect(add()).toBe("too-many-bots");
    room.host("start");
    room.solve(1);
    expect(room.standings[1]).toMatchObject({ bot: "easy", points: 1 });
  });
});

describe("names", () => {
  test("the host's renaming is cleaned and kept distinct like any name", () => {
    const room = new TestRoom(3);
    const rename = (seat, name) => room.host({ type: "rename", seat, name });
    expect([rename(1, " "), rename(9, "Ada")]).toEqual(["bad-name", "no-such-player"]);
    rename(1, " Ada\u200B");
    rename(1, "Ada");
    rename(2, "ada");
    expect(room.names).toEqual(["Player 0", "Ada", "ada 2"]);
  });

  test("a full room gets unnumbered nicknames, also twice", () => {
    const room = new TestRoom(MAX_PLAYERS);
    room.host({ type: "nicknames", on: true });
    room.host({ type: "nicknames", on: true });
    room.join("");
    const [host, ...guests] = room.names;
    expect(host).toBe("Player 0");
    expect(new Set(guests).size).toBe(MAX_PLAYERS);
    expect(guests.filter((name) => !/^\p{L}+ \p{L}+$/u.test(name))).toEqual([]);
  });
});

describe("nicknames", () => {
  test("give way to the real names again, which only the owner's results always have", () => {
    const room = playing(2);
    room.host({ type: "nicknames", on: true });
    room.join("Cy");
    room.host("end-match");
    const realNames = (seat) =>
      viewReplay(room.events, 1, tokenOf(seat)).finishers.map(({ realName }) => realName);
    expect(realNames(0)).toEqual([undefined, "Player 1", "Cy"]);
    expect(JSON.stringify([viewReplay(room.events, 1, tokenOf(1)), room.standings])).not.toMatch(
      /Player 1|"Cy"/,
    );
    room.host({ type: "nicknames", on: false });
    expect(room.names).toEqual(["Player 0", "Player 1", "Cy"]);
  });

  test.each([
    ["twat", false],
    ["Big Twát 9", false],
    ["Dick", true],
    ["Atwater", true],
  ])("%s is kept as a name: %s", (name, kept) => {
    const room = new TestRoom(1);
    expect(room.join(name)).toBeNull();
    expect(room.names[1] === name).toBe(kept);
  });
});

describe("a kick", () => {
  test("can be undone, with the player's points and without their old board", () => {
    const room = playing(3, { quota: 1 });
    room.solve(2);
    room.host({ type: "kick", seat: 2 });
    room.solve(1);
    room.countIn();
    room.host({ type: "let-back", seat: 2 });
    expect([room.connect(2), room.points, room.seat(2).board.status]).toEqual([
      null,
      [0, 1, 1],
      "unfinished",
    ]);
    room.solve(1, 2);
    expect(room.points).toEqual([0, 2, 2]);
  });

  test("that ends a tie leaves its winner no word of having failed", () => {
    const room = endedOn([0, 1, 1]);
    room.host({ type: "kick", seat: 1 });
    expect(room.placing(2)).toMatchObject({ place: 1, reason: { by: "points" } });
  });

  test("holds until then", () => {
    const room = new TestRoom(2);
    room.host({ type: "kick", seat: 1 });
    const attempts = [rejoin(room, 1), room.connect(1), room.send({ type: "leave", by: 1 })];
    expect(attempts).toEqual(["kicked", "kicked", "kicked"]);
  });

  test("takes the player out of the round, the last solvers and the ranking", () => {
    const room = playing(3);
    room.solve(2, 1, 2);
    room.host({ type: "kick", seat: 2 });
    expect(room.view.match).toMatchObject({ wordNumber: 1, lastSolvers: [1] });
    room.host("end-match");
    expect(room.places).toEqual([2, 1, undefined]);
  });

  test("cannot hit the host, nor an owner who has a stand-in", () => {
    const room = new TestRoom(2);
    expect(room.host({ type: "kick", seat: 0 })).toBe("no-such-player");
    room.drop(0);
    room.wait(GRACE_MS);
    expect(room.host({ type: "kick", seat: 0 })).toBe("not-owner");
  });
});

describe("the host's role", () => {
  test("outlasts a reload, passes after the grace, and returns with its owner", () => {
    const room = new TestRoom(3);
    room.drop(0);
    room.wait(GRACE_MS - 1);
    expect(room.view.host).toBe(0);
    room.wait(1);
    expect(room.view.host).toBe(1);
    room.drop(1);
    room.wait(GRACE_MS);
    expect(room.view.host).toBe(2);
    room.connect(0);
    expect(room.view.host).toBe(0);
  });

  test.each([
    ["leaves", (room) => room.leave(0)],
    ["passes it on", (room) => room.host({ type: "pass-host", seat: 1 })],
  ])("moves for good when its owner %s", (_, giveUp) => {
    const room = new TestRoom(2);
    giveUp(room);
    room.drop(0);
    room.connect(0);
    expect(room.view.host).toBe(1);
  });

  test.each([
    ["only watches", (room) => room.send({ type: "play", playing: false, by: 0 })],
    ["has brought a pack", (room) => room.host({ type: "set-pack", pack: packOf("CELL") })],
    ["has locked the room", (room) => room.host({ type: "lock", locked: true })],
    ["has the big screen open", (room) => room.send({ type: "screen", seat: 0, atScreen: true })],
  ])("gets no stand-in if its owner %s", (_, prepare) => {
    const room = new TestRoom(2);
    prepare(room);
    room.drop(0);
    room.wait(10 * GRACE_MS);
    expect(room.view.host).toBe(0);
  });

  test("in a stand-in's hands keeps a match going, and does nothing else", () => {
    const room = new TestRoom(3);
    room.drop(0);
    room.wait(GRACE_MS);
    const send = (type) => room.host({ type, seat: 2, ms: 1000, settings: {} });
    const allowed = ["start", "pause", "resume", "add-time", "end-word"];
    expect(allowed.map(send)).toEqual(allowed.map(() => null));
    const never = [
      "kick",
      "rename",
      "lock",
      "configure",
      "preset",
      "set-pack",
      "teams",
      "end-match",
      "show-missed",
      "pass-host",
      "nicknames",
    ];
    expect(never.map(send)).toEqual(never.map(() => "not-owner"));
  });

  test("goes to no bot and to nobody who is away, but waits for a person", () => {
    const room = new TestRoom(2);
    room.host({ type: "add-bot", level: "hard" });
    room.drop(1);
    for (const seat of [1, 2, 9]) {
      expect(room.host({ type: "pass-host", seat })).toBe("no-such-player");
    }
    room.leave(0);
    expect(room.view.host).toBe(0);
    room.connect(1);
    expect(room.view.host).toBe(1);
  });
});

test("while nicknames are on, a new name is a new nickname, and the real one stays", () => {
  const room = new TestRoom(2);
  room.host({ type: "nicknames", on: true });
  room.host({ type: "rename", seat: 1, name: "Otter" });
  expect([room.names[1], room.state.members[1].name]).toEqual(["Otter", "Player 1"]);
  room.host({ type: "nicknames", on: false });
  expect(room.names[1]).toBe("Player 1");
});

test("someone who is let back beside a namesake keeps their nickname", () => {
  const room = new TestRoom(2);
  room.host({ type: "nicknames", on: true });
  const [, nickname] = room.names;
  room.host({ type: "kick", seat: 1 });
  room.join("Player 1");
  room.host({ type: "let-back", seat: 1 });
  expect([room.names[1], room.state.members[1].name]).toEqual([nickname, "Player 1 2"]);
});

test("the room is told when it waits for a host who has left or is offline", () => {
  const room = new TestRoom(3);
  room.send({ type: "play", playing: false, by: 0 });
  expect(room.view).toMatchObject({ waitsForOwner: true, hostAbsence: null });
  room.leave(0);
  expect(room.view).toMatchObject({ host: 0, hostAbsence: "left" });
  room.connect(0);
  room.drop(0);
  room.wait(20_000);
  expect(room.view.hostAbsence).toBe("offline");
});
