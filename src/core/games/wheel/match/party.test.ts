import { describe, expect, test } from "vitest";
import { viewFinished } from "../../../room/replay.ts";
import { reportMatch } from "../../../room/report.ts";
import { MATCHES } from "../../list.ts";
import { WHEEL_TIMES } from "./rules.ts";
import { WheelRoom } from "./testing/wheel-room.ts";

const buzz = (room, seat) => room.act(seat, { type: "buzz" });

describe("buzzing in", () => {
  function halfShown(settings = {}) {
    const room = new WheelRoom(3, { buzz: true, ...settings }, ["Banana"]).begin();
    expect(buzz(room, 1)).toBe("too-early-to-buzz");
    room.call(0, "A", 1500);
    return room;
  }

  test("stops play, and solving pays at least what the best letter did", () => {
    const room = halfShown();
    expect([buzz(room, 0), buzz(room, 2)]).toEqual(["own-turn", null]);
    expect([room.spin(0), buzz(room, 1), room.attempt(1)]).toEqual(Array(3).fill("someone-solves"));
    room.attempt(2);
    expect(room.points).toEqual([4500, 0, 4500]);
  });

  test.each([
    ["a wrong answer", (room) => room.attempt(2, "Papaya")],
    ["silence", (room) => room.wait(WHEEL_TIMES.buzzMs)],
  ])("after %s, the turn goes on with the time that it had", (_, fail) => {
    const room = halfShown();
    room.wait(4000);
    buzz(room, 2);
    fail(room);
    expect(room.table.turn).toMatchObject({ seat: 0, dueInMs: 16_000 });
    expect(buzz(room, 2)).toBe("buzzed-once");
    expect(buzz(room, 1)).toBeNull();
  });

  test("a spin that is under way comes to rest afterwards", () => {
    const room = halfShown();
    room.act(0, { type: "spin" });
    buzz(room, 1);
    room.wait(10_000);
    expect(room.table.turn.spinning).toBe(true);
    room.attempt(1, "Papaya");
    expect(room.table.turn.spinning).toBe(false);
  });

  test("nobody can take it from someone who is typing a solution", () => {
    const room = halfShown();
    room.act(0, { type: "begin-solving" });
    expect(buzz(room, 1)).toBe("someone-solves");
  });

  test("play goes on when whoever buzzed leaves or is kicked", () => {
    const room = halfShown();
    buzz(room, 1);
    room.leave(1);
    buzz(room, 2);
    room.wait(25_000);
    room.host({ type: "kick", seat: 2 });
    expect(room.call(0, "N")).toBeNull();
  });

  test("is not a default", () => {
    const room = new WheelRoom(2, {}, ["Banana"]).begin();
    room.call(0, "A", 1500);
    expect(buzz(room, 1)).toBe("too-early-to-buzz");
    room.attempt(0);
    expect(room.points[0]).toBe(5500);
  });
});

test("with one letter a turn, a letter that is there passes the turn and costs no token", () => {
  const room = new WheelRoom(2, { oneLetter: true }, ["Banana"]).begin();
  room.spin(0, "extra-turn");
  room.call(0, "N");
  expect([room.table.turn.seat, room.match.tokens]).toEqual([1, [0]]);
});

describe("toss-ups", () => {
  const tossUp = (members) =>
    new WheelRoom(members, { format: "toss-up", suddenDeath: "none" }, ["Banana"]);

  test("pay for each letter that is still hidden, and give one try", () => {
    const room = tossUp(4).begin();
    room.wait(2 * room.match.rules.revealMs);
    expect(room.tiles().replaceAll("_", "")).toHaveLength(2);
    room.attempt(0);
    room.attempt(1, "Papaya");
    expect(room.attempt(1)).toBe("word-over");
    room.wait(4 * room.match.rules.revealMs);
    room.attempt(2);
    room.wait(WHEEL_TIMES.tossUpEndMs);
    expect([room.match.stage, room.points]).toEqual(["over", [500, 0, 90, 0]]);
  });

  test("on a shared device, a right answer ends it for those who watched it being typed", () => {
    const room = tossUp(2);
    for (const name of ["Gran", "Kit"]) room.send({ type: "add-companion", by: 0, name });
    room.begin().attempt(2, "Papaya");
    room.attempt(3);
    expect([room.attempt(0), room.attempt(1)]).toEqual(["word-over", null]);
  });

  test("someone who gets help has a second try", () => {
    const room = tossUp(2);
    room.host({ type: "help", seat: 1, helped: true });
    room.begin().attempt(1, "Papaya");
    expect(room.attempt(1, "Cabana")).toBeNull();
    expect(room.attempt(1)).toBe("word-over");
  });
});

test("in All at once, others see how many tiles a player has turned, and not which", () => {
  const room = new WheelRoom(2, { format: "all" }, ["Banana"]).begin();
  room.call(0, "N");
  expect(room.standings.map(({ trail }) => trail)).toEqual(["2", ""]);
  expect(room.tiles()).toBe("______");
});

test("where solving early pays, it beats spinning on", () => {
  const room = new WheelRoom(2, { format: "all", earlyPays: true }, ["Banana"]).begin();
  room.call(0, "A", 800);
  room.attempt(0);
  room.attempt(1);
  expect(room.points).toEqual([2400 + 3000 + 1000, 6000 + 1000]);
});

describe("guests' phrases", () => {
  const PHRASES = ["Grandma's gravy", "Socks and sandals", "Dad / jokes (bad)"];
  const write = (room, seat, text, clue = "At home") =>
    room.act(seat, { type: "write", text, clue });
  const writing = (members = 3) => {
    const room = new WheelRoom(members, { format: "guests", suddenDeath: "none" });
    room.host("start");
    return room;
  };
  function written() {
    const room = writing();
    for (const [seat, text] of PHRASES.entries()) expect(write(room, seat, text)).toBeNull();
    room.countIn();
    const author = PHRASES.indexOf(room.phrase);
    return { room, author, others: [0, 1, 2].filter((seat) => seat !== author) };
  }
  const seenBy = (room, seat) => JSON.stringify([room.view, room.standings, room.seat(seat)]);

  test.each([
    ["ab", "Hint", "phrase-too-short"],
    ["12345", "Hint", "phrase-too-short"],
    ["word ".repeat(13), "Hint", "phrase-too-long"],
    ["Привет", "Hint", "phrase-no-key"],
    ["You tw4t", "Hint", "rude"],
    ["Pancakes", "Twat", "rude"],
    ["Pancakes", " \u200b", "clue-needed"],
    ["Pancakes", "pancake", "clue-gives-away"],
    ["Pancakes", "long ".repeat(17), "clue-too-long"],
  ])("%s with the clue %s is refused as %s", (text, clue, refusal) => {
    expect(write(writing(), 0, text, clue)).toBe(refusal);
  });

  test("reach nobody but their authors, not even the host, before their round", () => {
    const room = writing();
    write(room, 1, "First thought");
    write(room, 1, "Socks and sandals", "Holiday");
    expect(room.seat(1).sent).toEqual({ text: "Socks and sandals", clue: "Holiday" });
    expect(
      seenBy(room, 0) + JSON.stringify(reportMatch(MATCHES, room.state, room.match, true)),
    ).not.toMatch(/socks|holiday/i);
    room.host("end-match");
    const replay = viewFinished(MATCHES, room.state, { match: room.match, tallies: [] }, null);
    expect(JSON.stringify(replay)).not.toMatch(/socks|holiday/i);
  });

  test("the author sits out unseen, is named afterwards, and scores what the solvers did", () => {
    const { room, author, others } = written();
    expect(room.seat(author).isAuthor).toBe(true);
    expect(room.attempt(author)).toBe("not-playing");
    const looks = room.standings.map(({ board, progress, trail, side, seat }) => [
      board,
      progress,
      trail,
      side - seat,
    ]);
    expect(looks).toEqual(Array(3).fill(["open", 5, "", 0]));
    expect(seenBy(room, others[0])).not.toMatch(/author|gravy|sandals|jokes/i);
    room.attempt(others[0]);
    for (let lives = 5; lives > 0; lives--) room.attempt(others[1], "No idea");
    expect(room.table.ended).toMatchObject({
      text: PHRASES[author],
      author: { seat: author, gain: room.points[others[0]] },
    });
    expect(room.points[author]).toBeGreaterThan(1000);
  });

  test.each([0, 2])("a phrase that %i of 2 solve earns its author nothing", (solvers) => {
    const { room, author, others } = written();
    for (const seat of others) room.attempt(seat, solvers ? room.phrase : "No idea");
    room.wait(room.match.rules.phraseMs);
    expect(room.points[author]).toBe(0);
  });

  test("someone who is stumped and never moves has not solved it", () => {
    const { room, author, others } = written();
    room.attempt(others[0]);
    room.wait(room.match.rules.phraseMs);
    expect(room.points[author]).toBeGreaterThan(1000);
  });

  test("a host who only watches reads a phrase once it is in play, and a bot is no solver to split", () => {
    const room = new WheelRoom(3, { format: "guests" });
    room.host({ type: "add-bot", level: "easy" });
    room.send({ type: "play", by: 0, playing: false });
    room.host("start");
    write(room, 1, "Pancakes");
    expect(room.seat(0).forHost).toBeUndefined();
    room.host("end-word");
    expect([room.seat(0).forHost, room.seat(2).forHost]).toEqual([
      { phrase: "Pancakes" },
      undefined,
    ]);
    room.attempt(2);
    room.host("end-word");
    expect(room.points[1]).toBe(0);
  });

  test("each is played once, as it was typed", () => {
    const { room } = written();
    while (room.match.stage !== "over") room.wait(10_000);
    expect(room.match.phrases.map(({ text }) => text).sort()).toEqual(PHRASES.toSorted());
  });

  test("a veto leaves nothing of the phrase or its points, and a second tap spares the next", () => {
    const { room, author, others } = written();
    room.attempt(others[0]);
    const veto = { type: "veto", wordNumber: 0 };
    expect(room.send({ ...veto, by: 1 })).toBe("not-host");
    room.host(veto);
    expect(room.match.players.some(({ plays }) => plays[0].isAuthor)).toBe(false);
    room.wait(WHEEL_TIMES.authorMs);
    room.host(veto);
    expect(room.points).toEqual([0, 0, 0]);
    expect(room.view.match).toMatchObject({
      wordNumber: 1,
      lastSolvers: [],
      play: { ended: { vetoed: true } },
    });
    expect(JSON.stringify(room.match)).not.toContain(PHRASES[author]);
  });

  test("writing ends soon after half have sent theirs, and waits for no bot", () => {
    const room = new WheelRoom(3, { format: "guests" });
    room.host({ type: "add-bot", level: "easy" });
    room.host("start");
    write(room, 0, "Pancakes");
    expect(room.table.writing.dueInMs).toBe(WHEEL_TIMES.writeMs);
    write(room, 1, "Waffles");
    expect(room.table.writing.dueInMs).toBe(60_000);
    write(room, 2, "Muffins");
    expect([room.table.writing, room.match.rules.words]).toEqual([null, 3]);
    expect(write(room, 2, "Scones")).toBe("word-over");
  });

  test("with none, a built-in phrase is played", () => {
    const room = writing();
    room.wait(WHEEL_TIMES.writeMs);
    expect([room.table.isGuests, room.match.rules.words, room.match.phrases.length]).toEqual([
      false,
      1,
      1,
    ]);
  });
});
