import { afterAll, describe, expect, test } from "vitest";
import { join, openRoom } from "../../../test/support/players.ts";
import { Sandbox } from "../../../test/support/processes.ts";
import { DAY_MS, dueIn, makeClass, PACK, someoneAt } from "../../../test/support/school.ts";
import {
  openDatabase,
  openTestStore,
  silentLog,
  temporaryFolder,
} from "../../../test/support/stored.ts";
import { itemOf, pushNext } from "../../../test/support/sync.ts";
import { MAKERS, makeEach, OPENERS } from "../../../test/support/things.ts";
import { newToken } from "../../../test/support/tokens.ts";
import { until } from "../../../test/support/until.ts";
import { MATCHES } from "../../core/games/list.ts";
import { idOf } from "../../core/words/pack.ts";
import { DAILY_SHARE, STORAGE } from "../limits.ts";
import { createServices } from "../services.ts";
import { SharedStreams, stepOf } from "../streams/shared.ts";
import { Budget } from "./budget.ts";
import { paidBy } from "./payer.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

describe("the budget", () => {
  const NEEDS = ["new", "change", "move"] as const;
  async function open() {
    const [store, clock] = [await openTestStore({ data: temporaryFolder() }), { now: 0 }];
    const budget = new Budget(store, () => clock.now);
    await budget.measure(STORAGE.usualLimit);
    return {
      budget,
      store,
      clock,
      spend: (bytes: number, payer?) => store.onGrowth(bytes, payer),
      refusals: (payer?) => NEEDS.map((need) => budget.findFault(need, payer)?.refused),
    };
  }

  test("refuses new things first and moves last, and nothing passes the limit", async () => {
    const { spend, refusals } = await open();
    const steps = [0.89, 0.02, 0.05, 0.04].map((share) => {
      spend(share * STORAGE.usualLimit);
      return refusals().filter((refused) => refused === "storage-full").length;
    });
    expect(steps).toEqual([0, 1, 2, 3]);
  });

  test("a limit that sinks below what is stored still leaves games their reserve", async () => {
    const { budget, store, spend, refusals } = await open();
    store.inventory.measure = async () => STORAGE.usualLimit / 2;
    await budget.measure(STORAGE.usualLimit / 4);
    expect(refusals()).toEqual(["storage-full", undefined, undefined]);
    spend(STORAGE.leastReserve);
    expect(refusals()).toEqual(Array(3).fill("storage-full"));
  });

  test("a person's share spares their address, an address's spares the others, and both last a day", async () => {
    const { clock, spend, refusals } = await open();
    const [ada, ben, far] = [
      ["school", "ada"],
      ["school", "ben"],
      ["home", "cleo"],
    ].map(([network, person]) => ({ network, person }));
    const [none, onlyNew] = [Array(3).fill(undefined), ["share-spent", undefined, undefined]];
    spend(DAILY_SHARE.person, ada);
    expect([refusals({ ...ada, network: "home" }), refusals(ben)]).toEqual([onlyNew, none]);
    spend(DAILY_SHARE.address - DAILY_SHARE.person, { network: "school" });
    expect([refusals(ben), refusals(far)]).toEqual([onlyNew, none]);
    spend(DAILY_SHARE.address, { network: "school" });
    expect(refusals(ben)).toEqual(Array(3).fill("share-spent"));
    clock.now += DAY_MS;
    expect(refusals(ada)).toEqual(none);
  });

  test("a commit is paid by who has changed the stream, and not by who has shared its beat", async () => {
    const store = await openTestStore({ data: temporaryFolder() });
    const streams = new SharedStreams(
      {},
      (state) => state,
      1e6,
      createServices(MATCHES, store, silentLog),
    );
    const payers = [];
    store.onGrowth = (_, { network }) => payers.push(network);
    const send = (network, events) =>
      paidBy({ network }, () => streams.submit("h:A", () => stepOf(events)));
    await Promise.all([send("reader", []), send("writer", [{}]), send("late reader", [])]);
    expect(payers).toEqual(["writer"]);
  });
});

test("an address that has stored its share stores no more, whoever it claims to be, and others do", async () => {
  const { origin } = await sandbox.serve([
    "--data",
    sandbox.newFolder(),
    "--trust-proxy",
    "--max-storage",
    "4GB",
  ]);
  const body = JSON.stringify({ cursor: "", items: [itemOf("packs:p", "x".repeat(15_700_000))] });
  const push = async (from: string) => {
    const headers = {
      "x-forwarded-for": from,
      authorization: `Bearer ${newToken()}`,
      "content-type": "application/json",
    };
    return (await fetch(`${origin}/api/me/data`, { method: "POST", headers, body })).json();
  };
  for (let stored = 0; stored < DAILY_SHARE.address; stored += body.length)
    expect(await push("192.0.2.1")).toHaveProperty("sequence");
  expect(await push("192.0.2.1")).toEqual({ refused: "share-spent" });
  expect(await push("192.0.2.2")).toHaveProperty("sequence");
});

test("past the reserve nothing is stored, by a socket or by a note of a deletion, but people can still go", async () => {
  const data = sandbox.newFolder();
  const { origin } = await sandbox.serve(["--data", data, "--max-storage", "1MB"]);
  const {
    players: [host],
  } = await openRoom(origin, ["Ada"]);
  const known = someoneAt(origin);
  await pushNext(known.me, [itemOf("packs:own", "x".repeat(1000))]);
  openDatabase(data).exec(`create table ballast as select zeroblob(${STORAGE.leastReserve + 1e6})`);
  const full = { refused: "storage-full" };
  await until(async () => (await MAKERS.room(known, "Ben")).refused);
  expect([
    await host.send({ type: "lock", locked: true }),
    await pushNext(known.me, [itemOf("packs:p", null)]),
    await someoneAt(origin).me.visit(),
    await someoneAt(origin).me.order({ type: "delete" }),
  ]).toEqual(Array(4).fill(full));
  const deletion = { ...itemOf("packs:own", null), replaces: 0 };
  expect(await pushNext(known.me, [{ ...deletion, key: "packs:never" }])).toEqual(full);
  expect(await pushNext(known.me, [deletion])).toHaveProperty("sequence");
  expect(await known.me.visit()).toHaveProperty("devices");
  expect(await known.me.order({ type: "delete" })).toHaveProperty("devices");
});

test("a change that changes nothing stores nothing", async () => {
  const data = sandbox.newFolder();
  const { origin } = await sandbox.serve(["--data", data]);
  const { teacher, order, set, code: classCode } = await makeClass(origin, ["Zoë"]);
  const made = await makeEach(teacher);
  const [homework, league] = [await set(), made.league.code];
  const host = await join(origin, made.room.code, { token: teacher.token, name: "" });
  const [due, startsAt] = [dueIn(9), Date.now() + DAY_MS];
  const arena = await teacher.arenas.create({
    title: "Cup",
    language: "en",
    startsAt,
    minutes: 10,
  });
  const word = idOf((await teacher.homework.report(homework, {})).words[0]);
  const changes = async () => [
    ...(await Promise.all(
      [
        { type: "rename", name: "4B" },
        { type: "close", closed: false },
        { type: "rename-pupil", pupil: 0, name: "Zoe" },
        { type: "help", pupil: 0, moreTime: true },
      ].map(order),
    )),
    await teacher.homework.order(homework, { type: "move-due", due }),
    await teacher.homework.order(homework, { type: "move-due", due, pupil: 0 }),
    await teacher.homework.order(homework, { type: "close", closed: false }),
    await teacher.homework.order(homework, {
      type: "correct-word",
      word,
      text: "la luna",
      hint: "moon",
    }),
    await teacher.leagues.order(league, { type: "retitle", title: "Ours" }),
    await teacher.leagues.order(league, { type: "rename", member: 0, name: "Me" }),
    await teacher.leagues.order(league, { type: "pass-role", member: 0 }),
    await teacher.arenas.order(arena.code, { type: "schedule", edition: 0, startsAt, minutes: 20 }),
    await teacher.me.order({ type: "rename", name: "Ms Hill" }),
    await teacher.classes.open(classCode),
    await host.send({ type: "configure", game: "spell", settings: {} }),
    await teacher.rooms.setPack(made.room.code, { pack: { ...PACK, name: "Comida" } }),
    await host.send({ type: "lock", locked: true }),
    await host.send({ type: "nicknames", on: false }),
    await host.send({ type: "rename", seat: 0, name: "Host" }),
    await host.send({ type: "pass-host", seat: 0 }),
    await host.send({ type: "open-lobby" }),
  ];
  const stored = () =>
    openDatabase(data)
      .prepare("select room, sequence from commits union all select room, name from records")
      .all();
  expect((await changes()).filter((answer) => answer?.refused)).toEqual([]);
  const before = stored();
  expect((await changes()).filter((answer) => answer?.refused)).toEqual([]);
  expect(stored()).toEqual(before);
});

test("what nobody has joined is deleted early, each kind in its own time, and nothing else is", async () => {
  const data = sandbox.newFolder();
  const flags = ["--data", data, "--keep-days", "365", "--homework-days", "365"];
  let server = await sandbox.serve(flags);
  const [owner, guest] = [someoneAt(server.origin), someoneAt(server.origin)];
  const [lonely, joined, older] = [
    await makeEach(owner),
    await makeEach(owner),
    await makeEach(owner),
  ];
  await guest.rooms.reserve(joined.room.code, { name: "Guest" });
  await guest.homework.join(joined.homework.code, { name: "Guest" });
  await guest.leagues.join(joined.league.code, { name: "Guest" });
  await guest.arenas.join(joined.arena.code, { name: "Guest" });
  await guest.classes.usePass({
    code: (await owner.classes.open(joined.class.code)).pupils[0].card,
    name: "",
  });
  // As an earlier release would have left them.
  await (await openTestStore({ data })).wipe(Object.values(older).map(({ code }) => `n:${code}`));

  const gone: string[] = [];
  for (const [days, due] of [
    [8, ["room", "arena"]],
    [15, ["homework"]],
    [31, ["league"]],
    [121, ["class"]],
  ]) {
    await server.stop();
    server = await sandbox.serve(flags, {}, { now: Date.now() + days * DAY_MS });
    await until(() => due.every((kind) => server.output().includes(`"${kind} deleted"`)));
    await server.stop();
    const deleted = server
      .output()
      .split("\n")
      .filter((line) => line.includes(' deleted"'));
    expect(deleted.map((line) => JSON.parse(line).code).sort()).toEqual(
      due.map((kind) => lonely[kind].code).sort(),
    );
    gone.push(...due);
  }
  const again = someoneAt((await sandbox.serve(flags)).origin, owner.token);
  for (const kind of gone) {
    const answers = await Promise.all(
      [lonely, joined, older].map((set) => OPENERS[kind](again, set[kind].code)),
    );
    expect(answers.map(({ refused }) => refused)).toEqual([
      `no-such-${kind}`,
      undefined,
      undefined,
    ]);
  }
});
