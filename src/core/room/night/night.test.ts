import { describe, expect, test } from "vitest";
import { followsBook } from "../../game/rules.ts";
import { MATCHES } from "../../games/list.ts";
import { NightRoom, playNight } from "../../testing/night.ts";
import { evolve, packOf } from "../../testing/room.ts";
import { throughJson } from "../../testing/words.ts";
import { nextDeadline } from "../decide.ts";
import { EMPTY_ROOM } from "../state.ts";
import { handOutAwards } from "./awards.ts";
import { BREAK, ROUNDS } from "./programme.ts";

const SPEEDS = ["hard", "medium", "easy", "hard", "medium", "easy"];

function begun(members, minutes = 15) {
  const room = new NightRoom(members, minutes);
  expect(room.host("start")).toBeNull();
  return room;
}

/** Plays a round of Doedle, in which each seat takes so many guesses for each word, or none. */
function playWords(room, guesses) {
  room.until("round");
  while (room.match.stage !== "over") {
    guesses.forEach((count, seat) => {
      if (count > 0) room.fumble(...Array(count - 1).fill(seat));
      if (count > 0) room.solve(seat);
    });
    const { number } = room.match.round ?? room.match.lastRound;
    while (room.match.stage !== "over" && (room.match.round?.number ?? number) === number)
      room.wait(1000);
  }
  room.wait(BREAK.lingerMs);
}

test("each round's settings are those of its game", () => {
  for (const { game, settings } of Object.values(ROUNDS))
    expect(followsBook(MATCHES.find(({ id }) => id === game).rules, settings)).toBe(true);
});

describe("after Start", () => {
  test.each([15, 30])(
    "a night of %i minutes runs by itself, to a champion and an award each",
    (minutes) => {
      const room = new NightRoom(6, minutes);
      const { ms, idleMs, rounds } = playNight(room, SPEEDS);
      const played = rounds.map(({ round }) => round).filter((round) => round !== "play-off");
      expect(played.slice(0, 4)).toEqual(["doedle", "turns", "toss-ups", "all"]);
      expect(played.filter((round) => round === "guests")).toHaveLength(minutes === 30 ? 1 : 0);
      expect(played.at(-1)).toBe("final");
      expect(Math.abs(ms / 60_000 - minutes)).toBeLessThan(3);
      expect(idleMs).toBeLessThan(30_000);
      expect(room.night.table.filter(({ place }) => place === 1)).toHaveLength(1);
      expect(room.night.awards.map(({ seat }) => seat)).toEqual([0, 1, 2, 3, 4, 5]);
      expect(new Set(room.night.awards.map(({ id }) => id)).size).toBe(6);
    },
  );

  test("its events give its state, also when both are stored at every step", () => {
    const room = new NightRoom(3, 15);
    playNight(room, SPEEDS.slice(0, 3));
    const stored = throughJson(room.commits).reduce(
      (state, events) => throughJson(events.reduce(evolve, state)),
      EMPTY_ROOM,
    );
    expect(stored).toEqual(throughJson(room.state));
  });

  test("it ends even if nobody moves, with no champion and no award", () => {
    const { night } = begun(3).until("over");
    expect(night.table.map(({ points }) => points)).toEqual([0, 0, 0]);
    expect(night.awards).toEqual([]);
  });

  test("nothing can be set up until it is over, and then another can begin", () => {
    const room = begun(2);
    for (const command of [
      "start",
      "open-lobby",
      { type: "teams", count: 2 },
      { type: "night", minutes: 60 },
    ])
      expect(room.host(command)).toBe("match-running");
    playWords(room, [1, 2]);
    room.host("end-night");
    expect(room.night).toMatchObject({
      stage: "over",
      table: [{ side: 0, points: 10 }, { points: 8 }],
    });
    room.host("start");
    expect([room.night.round, room.evening]).toEqual(["doedle", [0, 0]]);
  });
});

describe("the table", () => {
  test("a round gives points by place, nothing for nothing, and the final counts double", () => {
    const room = begun(4);
    playWords(room, [1, 2, 2, 0]);
    expect(room.evening).toEqual([10, 8, 8, 0]);
    expect(room.night.tableForMs).toBeGreaterThan(0);
    playWords(room.goTo("final"), [0, 2, 3, 1]);
    expect(room.evening).toEqual([10, 24, 20, 20]);
    expect(room.night.stage).toBe("over");
    expect(room.night.table.map(({ side, climb }) => [side, climb])).toEqual([
      [1, 1],
      [2, 0],
      [3, 2],
      [0, -3],
    ]);
  });

  test("a tie for the title goes to sudden death, which only the leaders play", () => {
    const room = begun(3).goTo("final");
    playWords(room, [2, 2, 3]);
    expect(room.night.round).toBe("play-off");
    room.until("round");
    room.join();
    expect(room.match.players.map(({ seat }) => seat)).toEqual([0, 1]);
    room.fumble(0);
    expect(room.standings[0].trail).toHaveLength(5);
    room.solve(1);
    room.until("over");
    expect(room.night.table.map(({ side, place, points }) => [side, place, points])).toEqual([
      [1, 1, 20],
      [0, 2, 20],
      [2, 3, 12],
    ]);
  });

  test("sudden death ends with the first to solve, and a wrong guess wins nothing", () => {
    const room = begun(3).goTo("final");
    playWords(room, [2, 2, 2]);
    room.until("round").fumble(0);
    room.wait(room.match.rules.suddenDeathMs);
    expect(room.match.round.ties).toEqual([[0, 1, 2]]);
    room.solve(2);
    expect(room.match.stage).toBe("over");
    expect(room.until("over").night.table.map(({ side, place }) => [side, place])).toEqual([
      [2, 1],
      [0, 2],
      [1, 2],
    ]);
  });

  test("a latecomer waits for the next round, and comes in level with the last place", () => {
    const room = begun(2).until("round");
    room.join();
    expect(room.match.players).toHaveLength(2);
    playWords(room, [1, 2]);
    room.until("round");
    expect(room.evening).toEqual([10, 8, 8]);
    expect(room.match.players).toHaveLength(3);
  });

  test("someone who is kicked is not listed, until they are let back", () => {
    const room = begun(3);
    playWords(room, [2, 1, 3]);
    room.host({ type: "kick", seat: 1 });
    expect(room.night.table.map(({ side, place }) => [side, place])).toEqual([
      [0, 1],
      [2, 2],
    ]);
    room.host({ type: "let-back", seat: 1 });
    expect(room.night.table[0]).toMatchObject({ side: 1, points: 10 });
  });

  test("a latecomer is level with the last who is listed", () => {
    const room = begun(3);
    playWords(room, [1, 2, 0]);
    room.host({ type: "kick", seat: 2 });
    room.join();
    expect(room.until("round").evening[3]).toBe(8);
  });

  test("teams are its sides, and each of their members gets an award", () => {
    const room = new NightRoom(5, 30);
    room.host({ type: "teams", count: 2 });
    const { rounds } = playNight(room, SPEEDS.slice(0, 5));
    expect(new Set(rounds.map(({ round }) => round)).size).toBeGreaterThanOrEqual(6);
    expect(room.night.table).toHaveLength(2);
    expect(room.night.awards).toHaveLength(5);
  });
});

describe("the host", () => {
  test("skips a round once, however often the command comes, and it gives no points", () => {
    const room = begun(2).until("round");
    room.solve(0);
    const command = { type: "skip-round", step: room.night.step };
    room.host(command);
    room.host(command);
    expect(room.night).toMatchObject({ stage: "break", round: "turns", number: 1, tableForMs: 0 });
    expect(room.evening).toEqual([0, 0]);
    expect(room.send({ ...command, step: 2, by: 1 })).toBe("not-host");
  });

  test("can pause a break, which then has the time that it had left", () => {
    const room = begun(2);
    room.wait(BREAK.introMs + BREAK.regroupMs - 14_000);
    const { startsInMs } = room.night;
    room.host("pause");
    room.wait(600_000);
    room.host("resume");
    expect(room.night).toMatchObject({ stage: "break", startsInMs, minutesLeft: 15 });
  });

  test("has a pause that outlasts the round", () => {
    const room = begun(2);
    room.goTo("all").host("pause");
    room.host("end-word");
    room.wait(600_000);
    expect([room.match.stage, room.night.stage, room.view.paused]).toEqual(["over", "round", true]);
    room.host("resume");
    room.wait(BREAK.lingerMs);
    expect(room.night.stage).toBe("break");
  });

  test("leaves the night by choosing a game or a pack, and a pack by choosing the night", () => {
    const room = new NightRoom(2);
    room.host({ type: "configure", settings: { language: "de" } });
    expect(room.night).not.toBeNull();
    room.host({ type: "set-pack", pack: packOf("Apple") });
    expect(room.night).toBeNull();
    room.host({ type: "night", minutes: 15 });
    expect(room.view).toMatchObject({ pack: null, reactions: true });
    room.host({ type: "configure", game: "wheel", settings: {} });
    expect(room.view).toMatchObject({ night: null, reactions: false });
  });

  test("needs two players, and can have a hundred", () => {
    expect(new NightRoom(1).host("start")).toBe("too-few-players");
    expect(new NightRoom(101).host("start")).toBe("night-full");
    const room = begun(100);
    room.skip();
    // So many would wait too long for their turns.
    expect(room.night.round).toBe("toss-ups");
  });
});

describe("when connections drop", () => {
  test("a break waits for as long as nobody is there, and the round has all who were in the night", () => {
    const room = begun(3);
    room.drop(0, 1, 2);
    room.wait(600_000);
    expect([room.night.stage, nextDeadline(MATCHES, room.state)]).toEqual(["break", null]);
    room.connect(1);
    room.wait(BREAK.regroupMs - 1);
    expect(room.night.stage).toBe("break");
    room.until("round");
    room.connect(0);
    room.solve(0);
    expect(room.points[0]).toBe(10);
  });

  test("it ends once too few are left", () => {
    const room = begun(2);
    playWords(room, [1, 2]);
    room.leave(1);
    expect(room.until("over").night.table[0]).toMatchObject({ side: 0, place: 1 });
  });
});

describe("on a shared device", () => {
  test("a round that needs one each gives its players the same points", () => {
    const room = new NightRoom(2, 15);
    room.send({ type: "add-companion", by: 1, name: "Gran" });
    room.host("start");
    expect(room.night.needsDevices).toBe(true);
    playWords(room, [2, 1]);
    expect(room.evening).toEqual([8, 10, 10]);
    expect(room.night.needsDevices).toBe(false);
    expect(room.until("round").match.players).toHaveLength(3);
  });

  test("a final that can no longer be played on a device each becomes the shared one", () => {
    const room = new NightRoom(2, 15);
    room.send({ type: "add-companion", by: 0, name: "Gran" });
    room.host("start");
    while (room.night.round !== "final") {
      room.until("round").wait(60_000);
      room.skip();
    }
    room.leave(1);
    expect(room.until("over").state.night.rounds.at(-1)).toBe("shared-final");
  });

  test("someone on the device of a host who watches gets only rounds that they can play", () => {
    const room = new NightRoom(3, 15);
    room.send({ type: "add-companion", by: 0, name: "Gran" });
    room.send({ type: "play", by: 0, playing: false });
    room.host("start");
    expect(room.night.round).toBe("turns");
  });

  test("a family with one tablet gets the rounds that it can play", () => {
    const room = new NightRoom(1, 15);
    for (const name of ["Ben", "Cy"]) room.send({ type: "add-companion", by: 0, name });
    const played = playNight(room, SPEEDS.slice(0, 3)).rounds.map(({ round }) => round);
    expect([...new Set(played)].slice(0, 3)).toEqual(["turns", "toss-ups", "shared-final"]);
    expect(room.night.awards).toHaveLength(3);
  });
});

describe("awards", () => {
  test("state what the player did", () => {
    const room = begun(3);
    playWords(room, [1, 7, 0]);
    room.host("end-night");
    expect(room.night.awards).toEqual([
      { seat: 0, id: "fewRows", value: 1 },
      { seat: 1, id: "manyRows", value: 7 },
    ]);
  });

  test("go to whoever did best, and someone with nothing else has their moves", () => {
    const feat = (id, value, keep = "sum") => ({ id, value, keep });
    const feats = {
      0: [feat("words", 3), feat("quick", 30, "least"), feat("moves", 9)],
      1: [feat("words", 2), feat("quick", 12, "least"), feat("moves", 9)],
      2: [feat("moves", 4)],
    };
    expect(handOutAwards(feats, [0, 1, 2, 3]).map(({ id }) => id)).toEqual([
      "words",
      "quick",
      "moves",
    ]);
  });
});
