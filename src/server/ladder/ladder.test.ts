import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Duellist, meet, playOut } from "../../../test/support/duels.ts";
import { storedRoom } from "../../../test/support/history.ts";
import { startServer } from "../../../test/support/server.ts";
import {
  filesHolding,
  openDatabase,
  openTestStore,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { until } from "../../../test/support/until.ts";
import { DAY_MS } from "../../core/base/dates.ts";
import { NEWCOMER } from "../../core/ladder/career.ts";
import { createLog } from "../log.ts";
import { ARENA_DAYS } from "./arena-removals.ts";
import { LadderPages } from "./page.ts";
import { duelSweeper } from "./seeking.ts";

let server = null;
beforeAll(async () => {
  server = await startServer({ pace: { countInMs: 0 }, loud: false });
});
afterAll(() => server.stop());

function people(...names) {
  const all = names.map((name) => new Duellist(server.url, name));
  onTestFinished(() =>
    Promise.all(all.map((each) => [each.close(), each.api.ladder.withdraw()][1])),
  );
  return all;
}

async function secondDevice({ api, name }) {
  const [device] = people(name);
  await device.api.me.join(await api.me.makeCode({ kind: "pairing" }));
  return device;
}

describe("the ladder", () => {
  test("two meet, play three words, and each rating changes once", async () => {
    const store = await openTestStore(server);
    const [ada, ben] = people("Ada", "Ben");
    await meet([ada, ben]);
    expect(await ada.api.ladder.crowd({ language: "en" })).toEqual({
      waiting: 0,
      playing: 2,
      rival: null,
    });
    for (const solver of [ada, ben, ada]) {
      await until(() => ada.client.seat.board.number === ben.client.seat.board.number);
      await solver.solve(store);
    }
    const change = (await ada.changes())[ada.client.seat.seat];
    expect(change.after).toBeGreaterThan(change.before);
    const { you, leaders } = await ada.ladder();
    expect(you).toMatchObject({
      rating: change.after,
      matches: 1,
      provisional: true,
      isShown: false,
    });
    expect(you.rivals).toEqual([{ name: "Ben", bot: null, wins: 1, draws: 0, losses: 0 }]);
    expect((await ben.ladder()).you.rating).toBe(3000 - change.after);
    expect(leaders).toEqual([]);
    expect((await ada.api.ladder.open({ language: "de" })).you.matches).toBe(0);

    await ada.api.ladder.enrol({ language: "en", name: "Ada", isListed: true });
    expect((await ben.ladder()).leaders).toEqual([
      { name: "Ada", rating: change.after, matches: 1, place: 1, provisional: true, isYou: false },
    ]);
  });

  test("nobody meets their own second device, or is in two matches", async () => {
    const [ada, ben, cy] = people("Ada", "Ben", "Cy");
    const phone = await secondDevice(ada);
    expect(await Promise.all([ada.seek(), phone.seek()])).toEqual([{ room: null }, { room: null }]);
    expect(await cy.api.ladder.crowd({ language: "en" })).toMatchObject({
      waiting: 1,
      rival: null,
    });

    const asks = [
      ada.seek(),
      ben.seek(),
      phone.seek({ language: "de" }),
      cy.seek({ language: "de" }),
      phone.seek({ bot: true }),
    ];
    const [own, , ...alsoOwn] = await Promise.all(asks);
    const room = await ada.find();
    for (const { room: other } of [own, alsoOwn[0], alsoOwn[2]]) expect(other ?? room).toBe(room);
    expect(await phone.seek({ key: "elsewhere" })).toEqual({ room });
    await ada.enter();
    await ada.giveUp();
  });

  test("a challenge is for those with its key, and the sixth match of a day changes nothing", async () => {
    const pair = people("Ada", "Ben");
    const [stranger] = people("Cy");
    const waiting = pair[0].seek({ key: "secret" });
    await until(
      async () =>
        (await pair[1].api.ladder.crowd({ language: "en", key: "secret" })).rival === "Ada",
    );
    expect(await Promise.all([waiting, stranger.seek()])).toEqual([{ room: null }, { room: null }]);
    for (let match = 0; match < 6; match++)
      await playOut(pair, (each) => each.seek({ key: "secret" }));
    expect(pair[0].duel).toMatchObject({ counts: false, changes: [null, null] });
    expect((await pair[0].ladder()).you.matches).toBe(5);
  });

  test("a bot of the nearest strength plays at its fixed rating, and a void match changes nothing", async () => {
    const [ada] = people("Ada");
    await ada.find(() => ada.seek({ bot: true }));
    await ada.enter();
    expect(ada.client.standings[1].bot).toBe("medium");
    expect(ada.duel.sides[1]).toEqual({ rating: 1500, provisional: false });
    await ada.giveUp();
    expect(await ada.changes()).toEqual([null, null]);
    expect((await ada.ladder()).you).toMatchObject({ rating: 1500, matches: 0 });
  });

  test.each([
    ["Fuck", "en", "rude-name"],
    ["sh1t", "de", "rude-name"],
    [" ", "en", "bad-name"],
  ])("the name %j is refused in %s", async (name, language, refused) => {
    const [someone] = people(name);
    expect(await someone.seek({ language })).toEqual({ refused });
    expect(await someone.api.ladder.enrol({ language, name })).toEqual({ refused });
  });

  test.each([
    ["the ratings", "update on ratings"],
    ["the second rating", "update on ratings when new.name = 'Loser'"],
    ["the release of the players", "delete on duellists"],
  ])("a crash before %s loses no result, and counts none twice", async (_, step) => {
    const [winner, loser] = people("Winner", "Loser");
    await meet([winner, loser]);
    const database = openDatabase(server.data);
    database.exec(`create trigger stuck before ${step} begin select raise(fail, 'stuck'); end`);
    await loser.giveUp();
    await winner.ladder();
    for (const each of [winner, loser]) each.close();
    await server.kill();
    database.exec("drop trigger stuck");
    await server.start();
    expect(await winner.seek({ key: "alone" })).toEqual({ room: null });
    const [won, lost] = [(await winner.ladder()).you, (await loser.ladder()).you];
    expect([won.matches, lost.matches, won.rating + lost.rating]).toEqual([1, 1, 3000]);
  });

  test("a match goes on after a crash, and counts", async () => {
    const pair = people("Ada", "Ben");
    await meet(pair);
    await server.kill();
    await until(() => pair.every(({ client }) => client.link !== "online"));
    await server.start();
    await until(() => pair.every(({ client }) => client.link === "online"));
    await pair[1].giveUp();
    await pair[0].changes();
    expect(pair[0].duel.outcome).toEqual({ by: "leaving", winner: pair[0].client.seat.seat });
  });

  test("a break is remembered though the store cannot write when the server is back", async () => {
    const [ada, ben] = people("Ada", "Ben");
    await meet([ada, ben]);
    for (const each of [ada, ben]) each.close();
    await server.kill();
    const database = openDatabase(server.data);
    database.exec(
      "create trigger stuck before insert on commits begin select raise(fail, 'stuck'); end",
    );
    await server.start();
    await ada.api.rooms.info(ada.room);
    await until(async () => !(await (await fetch(`${server.url}/healthz`)).json()).store);
    database.exec("drop trigger stuck");
    await ada.enter();
    const { duel } = await storedRoom(await openTestStore(server), ada.room);
    expect(duel.cutOff).toEqual([1 - ada.client.seat.seat]);
  });

  test("the players of a room that will not open are let go, but not at the first try", async () => {
    const store = await openTestStore({ data: temporaryFolder() });
    await store.duellists.hold([
      { person: "ada", holder: "ada", room: "BCDFG", language: "en", arena: "", since: 0 },
    ]);
    const directory = { call: () => Promise.reject(new Error("damaged")) };
    const sweep = duelSweeper(directory, { store, log: createLog("silent") });
    const rooms = [];
    for (const day of [1, 2, 3, 4]) {
      await sweep(day * DAY_MS);
      rooms.push(await store.duellists.roomOf(["ada"]));
    }
    expect(rooms).toEqual(["BCDFG", "BCDFG", "BCDFG", null]);
  });

  test("nobody meets the person whom they have just been merged with", async () => {
    const [old, own] = people("Old", "Own");
    const code = await own.api.me.makeCode({ kind: "pairing" });
    const held = old.seek({ key: "merge" });
    await until(async () => (await own.api.ladder.crowd({ language: "en", key: "merge" })).rival);
    await old.api.me.join(code);
    expect(await Promise.all([own.seek({ key: "merge" }), held])).toEqual([
      { room: null },
      { room: null },
    ]);
  });

  test("a merged person stands on it once, and a deleted one is gone from it and from their rivals", async () => {
    const [one, other, rival] = people("Zebedee", "Zeb", "Rival");
    for (const each of [one, one, other]) {
      await each.api.ladder.enrol({ language: "en", name: each.name, isListed: true });
      await playOut([each, rival]);
    }
    await one.api.me.join(await other.api.me.makeCode({ kind: "pairing" }));
    const listed = async () =>
      (await rival.ladder()).leaders.map(({ name }) => name).filter((name) => /^Zeb/.test(name));
    expect(await listed()).toEqual(["Zebedee"]);
    expect((await other.ladder()).you).toMatchObject({ name: "Zebedee", matches: 2 });
    await other.api.me.order({ type: "delete" });
    expect(await listed()).toEqual([]);
    expect((await rival.ladder()).you.rivals.map(({ name }) => name)).toEqual(["", ""]);
  });

  test("gives a place below the leaders, and drops whoever has not played for 30 days", async () => {
    const store = await openTestStore({ data: temporaryFolder() });
    for (let index = 0; index < 80; index++) {
      const history = [[index < 10 ? 1 : DAY_MS, 0]];
      const career = {
        ...NEWCOMER,
        name: `${index}`,
        isListed: true,
        rating: 2000 - index,
        matches: 1,
        history,
      };
      await store.ratings.put({ holder: `${index}`, language: "en", version: 0, career });
    }
    let now = 30 * DAY_MS;
    const pages = new LadderPages(store, () => now);
    expect(await pages.view("en", ["70"])).toMatchObject({ size: 80, you: { place: 71 } });
    now += 60_000;
    await store.ratings.unlistIdle(now);
    const { size, you, leaders } = await pages.view("en", ["70"]);
    expect([size, you.place, leaders.length, leaders[0].name]).toEqual([70, 61, 50, "10"]);
    expect((await pages.view("en", ["0"])).you).toMatchObject({ place: 1, isShown: false });
  });
});

describe("an arena", () => {
  const CUP = { title: "Friday cup", language: "en", startsAt: null, minutes: 10 };
  const MINUTE = 60_000;
  const skip = (ms) => server.impose({ now: Date.now() + ms });
  const inArena = (code) => (each) => each.api.arenas.seek(code);

  async function joined(code, ...names) {
    const all = people(...names);
    for (const { api, name } of all)
      expect(await api.arenas.join(code, { name })).toEqual({ ok: true });
    return all;
  }

  test("runs from its start to its last match, and keeps its winner when it is held again", async () => {
    onTestFinished(() => server.impose({ now: undefined }));
    const [host] = people("Host");
    const { code } = await host.api.arenas.create({ ...CUP, startsAt: Date.now() + 5 * MINUTE });
    const pair = await joined(code, "Ada", "Ben");
    const [ada, ben] = pair;
    const open = (viewer = ada) => viewer.api.arenas.open(code);
    expect(await ada.api.arenas.seek(code)).toEqual({ refused: "arena-not-on" });

    await skip(6 * MINUTE);
    expect(await host.api.arenas.seek(code)).toEqual({ refused: "not-playing" });
    for (let match = 0; match < 2; match++) await playOut(pair, inArena(code));
    await meet(pair, inArena(code));
    await skip(16 * MINUTE);
    expect(await open()).toMatchObject({
      stage: "closing",
      topRoom: ada.room,
      table: [{ isPlaying: true }, { isPlaying: true }],
      winners: [],
    });
    const again = { type: "schedule", edition: 0, startsAt: null, minutes: 20 };
    expect(await host.api.arenas.order(code, again)).toEqual({ refused: "arena-running" });
    await ben.giveUp();
    const over = await until(async () => ((await open()).stage === "over" ? open() : null));
    expect(over.table).toMatchObject([
      { name: "Ada", points: 7, wins: 3, isYou: true },
      { name: "Ben", points: 0, matches: 3 },
    ]);
    expect(JSON.stringify(over)).not.toMatch(/[0-9a-f]{64}/);

    expect(await ada.api.arenas.order(code, again)).toEqual({ refused: "not-arena-owner" });
    for (const _ of [1, 2]) expect(await host.api.arenas.order(code, again)).toEqual({ ok: true });
    expect(await open()).toMatchObject({
      edition: 1,
      stage: "on",
      table: [],
      winners: [{ names: ["Ada"], points: 7 }],
    });
    await host.api.arenas.order(code, { type: "delete" });
    expect(await open()).toEqual({ refused: "no-such-arena" });
    await until(() => filesHolding(server.data, CUP.title).length === 0);
  });

  test("rates someone who has linked their devices since joining on the rating that counts", async () => {
    const [laptop, rival, host] = people("Laptop", "Rival", "Host");
    await playOut([laptop, rival]);
    const { code } = await host.api.arenas.create({ ...CUP, title: "Merged" });
    const [phone, ben] = await joined(code, "Phone", "Ben");
    await phone.api.me.join(await laptop.api.me.makeCode({ kind: "pairing" }));
    await playOut([phone, ben], inArena(code));
    expect((await laptop.ladder()).you).toMatchObject({ name: "Laptop", matches: 2 });
    expect((await laptop.api.arenas.open(code)).table[0]).toMatchObject({ points: 2, isYou: true });
  });

  test("gives someone who is free a new rival, and not their last", async () => {
    const [host] = people("Host");
    const { code } = await host.api.arenas.create({ ...CUP, title: "Four" });
    const [ada, ben, cy] = await joined(code, "Ada", "Ben", "ada");
    expect((await cy.api.arenas.open(code)).table.map(({ name }) => name)).toEqual([
      "Ada",
      "Ben",
      "ada 2",
    ]);
    await playOut([ada, ben], inArena(code));
    const asked = await Promise.all([ada, ben].map(inArena(code)));
    expect(asked).toEqual([{ room: null }, { room: null }]);
    const [first, second, late] = await Promise.all([ada, ben, cy].map(inArena(code)));
    expect([first.room, second.room].filter(Boolean)).toEqual([late.room]);
  });

  test("of a league is for its members, and goes with the league or with age", async () => {
    onTestFinished(() => server.impose({ now: undefined }));
    const [founder, member, stranger] = people("Founder", "Member", "Stranger");
    const made = { title: "Office", name: "Founder", language: "de", puzzles: ["doedle"] };
    const { code: league } = await founder.api.leagues.create(made);
    await member.api.leagues.join(league, { name: "Member" });
    const wanted = { ...CUP, title: "Office cup", league };
    expect(await stranger.api.arenas.create(wanted)).toEqual({ refused: "not-member" });
    const { code } = await member.api.arenas.create(wanted);
    expect(await founder.api.arenas.create(wanted)).toEqual({ refused: "league-has-arena" });
    expect(await founder.api.leagues.open(league, { date: "2027-01-01" })).toMatchObject({
      arena: code,
    });
    expect(await founder.api.arenas.open(code)).toMatchObject({
      language: "de",
      league,
      you: { isOwner: true },
    });
    expect(await stranger.api.arenas.open(code)).toMatchObject({
      league: null,
      you: { mayPlay: false },
    });
    expect(await stranger.api.arenas.join(code, { name: "S" })).toEqual({
      refused: "arena-members-only",
    });
    await founder.api.leagues.order(league, { type: "delete" });
    expect(await member.api.arenas.open(code)).toEqual({ refused: "no-such-arena" });

    await stranger.api.arenas.create({ ...CUP, title: "Old cup" });
    await server.kill();
    await server.start({ now: Date.now() + (ARENA_DAYS + 1) * DAY_MS });
    await until(() =>
      ["Office cup", "Old cup"].every((title) => filesHolding(server.data, title).length === 0),
    );
  });
});
