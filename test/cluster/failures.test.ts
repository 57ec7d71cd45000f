import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { datesOnEarth } from "../../src/core/base/dates.ts";
import { apiAt } from "../../src/protocol/client.ts";
import { winningPlay } from "../support/dailies.ts";
import { storedHistory } from "../support/history.ts";
import { ENDLESS, Ledger } from "../support/ledger.ts";
import { openLesson, playWord } from "../support/lesson.ts";
import { join, newIdentity, openRoom, startMatch } from "../support/players.ts";
import { uploadPack } from "../support/requests.ts";
import { doHomework, makeClass, someoneAt, withCard } from "../support/school.ts";
import { openTestStore } from "../support/stored.ts";
import { itemOf, pullAll, pushNext } from "../support/sync.ts";
import { newToken } from "../support/tokens.ts";
import { until } from "../support/until.ts";
import { Cluster, NODES } from "./cluster.ts";

const cluster = new Cluster();
beforeAll(() => cluster.start());
afterAll(() => cluster.remove());

/** Six matches in which everyone keeps guessing. `victim` is the process that runs the first. */
async function underPlay() {
  const rooms = [];
  for (let room = 0; room < 6; room++)
    rooms.push(await openRoom(cluster.origin, ["Ada", "Ben", "Cy"], ENDLESS));
  await Promise.all(rooms.map(({ players }) => startMatch(players)));
  const players = rooms.flatMap((room) => room.players);
  const ledger = new Ledger();
  ledger.keepGuessing(players, 100);
  await ledger.progress(players);
  const store = await openTestStore({ database: cluster.database });
  const victim = (await cluster.nodeOf(rooms[0].code)) ?? expect.unreachable();

  async function verify() {
    await ledger.progress(players, 40_000);
    await ledger.verify(store, rooms);
    // Paused rooms unload, and so do not weigh on later tests.
    for (const { players } of rooms) await players[0].must({ type: "pause" });
  }
  return { rooms, players, ledger, store, victim, verify };
}

test("any process accepts any code, and rooms spread over the processes", async () => {
  const owners = new Set();
  await until(async () => {
    const { code } = await openRoom(cluster.origin, ["Ada"]);
    return owners.add(await cluster.nodeOf(code)).size === NODES.length;
  });
  const { code, players } = await openRoom(cluster.origin, ["Ada"]);
  const [ada] = players;
  for (const node of NODES) {
    const { origin } = cluster.nodes[node];
    await join(origin, code, newIdentity(node));
    const pack = { name: node, language: "en", entries: [{ text: "TULIP" }] } as const;
    expect(await uploadPack(origin, code, ada.token, pack)).toEqual({ ok: true });
    expect(await apiAt(origin).rooms.info("BBBBB")).toEqual({ refused: "no-such-room" });
    expect(await cluster.health(node)).toEqual({ status: 200, ok: true, store: true, redis: true });
  }
  await until(() => ada.standings.length === 4 && ada.room.pack?.name === "c");
});

test("nginx keeps the metrics to itself", async () => {
  for (const path of ["/metrics", "/Metrics/", "/n/a/metrics"]) {
    expect((await fetch(cluster.origin + path)).status).toBe(404);
  }
});

test("processes that restore a room at the same moment make one copy of it", async () => {
  const store = await openTestStore({ database: cluster.database });
  for (const code of ["CCCCC", "DDDDD", "FFFFF"]) {
    await store.append(code, 0, []);
    const players = await Promise.all(
      NODES.map((node) => join(cluster.nodes[node].origin, code, newIdentity(node))),
    );
    await until(() => players.every(({ standings }) => standings.length === 3));
    for (const { calls } of players)
      expect(calls.filter((call) => call === "link")).toHaveLength(1);
    // Each copy that starts notes the clock.
    expect(
      (await storedHistory(store, code)).events.filter(({ type }) => type === "clock-noted"),
    ).toHaveLength(1);
  }
});

test("the rooms of a killed process continue on another within 10 s", async () => {
  const { rooms, players, ledger, victim, verify } = await underPlay();
  await cluster.nodes[victim].stop("SIGKILL");
  await ledger.progress(players, 10_000);
  expect(NODES.filter((node) => node !== victim)).toContain(await cluster.nodeOf(rooms[0].code));
  await verify();
  expect(ledger.refusals).toEqual([]);
  await cluster.startNode(victim);
});

test("the stale rooms of a frozen process are fenced and close", async () => {
  const { rooms, players, ledger, victim, verify } = await underPlay();
  const frozen = cluster.nodes[victim];
  frozen.child.kill("SIGSTOP");
  await ledger.progress(players, 60_000);
  const heir = await cluster.nodeOf(rooms[0].code);
  expect(heir).not.toBe(victim);

  frozen.child.kill("SIGCONT");
  await until(() =>
    frozen.output().includes(`"room":"${rooms[0].code}","msg":"the stream is fenced`),
  );
  await until(async () => (await cluster.roomsOn(victim)) === 0, 40_000);
  await verify();
  expect(await cluster.nodeOf(rooms[0].code)).toBe(heir);
  expect(ledger.refusals).toEqual([]);
});

test("matches run on while Redis restarts empty, and their codes are found again", async () => {
  const { rooms, players, ledger, victim, verify } = await underPlay();
  await cluster.redis.stop("SIGKILL");
  await ledger.progress(players);
  expect(await cluster.health("a")).toEqual({ status: 503, ok: false, store: true, redis: false });

  await cluster.redis.start();
  expect(await until(() => cluster.nodeOf(rooms[0].code))).toBe(victim);
  for (const { code } of rooms) {
    expect((await join(cluster.origin, code, newIdentity("Dee"))).standings).toHaveLength(4);
  }
  await verify();
  expect(ledger.refusals).toEqual([]);
});

test("a join that comes before a lost listing is back still ends in one room", async () => {
  const { rooms, ledger, verify } = await underPlay();
  for (const node of NODES) {
    await cluster.askRedis("flushall");
    const { origin } = cluster.nodes[node];
    await Promise.all(rooms.map(({ code }) => join(origin, code, newIdentity(node))));
  }
  await until(() =>
    rooms.every(({ players }) => players.every(({ standings }) => standings.length === 6)),
  );
  await verify();
  expect(ledger.refusals).toEqual([]);
});

test("while Postgres is down for 10 s, guesses are refused and the clock stands", async () => {
  const { rooms, ledger, store, verify } = await underPlay();
  // A write that the crash cuts off is in doubt, and its room waits. That may be all six, but a
  // match without clocks writes nothing by itself.
  const unhurried = { words: 1, countdownMs: null, wordMs: null };
  const { players: idlers } = await openRoom(cluster.origin, ["Dee", "Eli"], unhurried);
  await startMatch(idlers);
  await cluster.postgres.stop("SIGQUIT");
  await setTimeout(10_000);
  await ledger.guess(idlers[0]);
  expect(await cluster.health("a")).toEqual({ status: 503, ok: false, store: false, redis: true });
  await cluster.postgres.start();
  await verify();

  expect(new Set(ledger.refusals)).toEqual(new Set(["not-saved"]));
  for (const { code } of rooms) {
    const times = (await storedHistory(store, code)).events.map(({ at }) => at);
    expect(Math.max(...times.slice(1).map((at, index) => at - times[index]))).toBeLessThan(5000);
  }
  for (const node of NODES) expect(cluster.nodes[node].output()).not.toContain("-secret");
});

test("homework is set, played, reported and deleted on whichever process is asked", async () => {
  const on = (node, token) => apiAt(cluster.nodes[node].origin, token.repeat(32)).homework;
  const pack = { language: "es", entries: [{ text: "la piña" }] };
  const due = { date: "2030-01-01", at: Date.now() };
  const { code } = await on("a", "0").create({
    title: "",
    game: "doedle",
    settings: {},
    pack,
    due,
  });
  const tokens = [..."123456789"];
  await Promise.all(
    tokens.map((token, at) => on(NODES[at % NODES.length], token).join(code, { name: "Ada" })),
  );
  const guess = { type: "move", id: "once", wordNumber: 0, move: { type: "guess", guess: "PIÑA" } };
  await Promise.all(
    tokens.flatMap((token) => NODES.map((node) => on(node, token).play(code, guess))),
  );
  const { pupils } = await on("b", "0").report(code, {});
  expect(new Set(pupils.map(({ name }) => name)).size).toBe(tokens.length);
  expect(pupils.map(({ cells }) => cells)).toEqual(tokens.map(() => ["right"]));
  await on("c", "0").order(code, { type: "delete" });
  expect(await on("a", "1").play(code, { type: "open" })).toEqual({ refused: "no-such-homework" });
});

test("a class's homework and lesson work on whichever process is asked, and outlast the lesson's own", async () => {
  const [a, b, c] = NODES.map((node) => cluster.nodes[node].origin);
  const group = await makeClass(a, ["Ada", "Ben", "Cy"]);
  const homework = await group.set();
  await doHomework(await withCard(b, group.cards[0]), homework, ["sun"]);
  const { code, host, enter } = await openLesson(cluster.origin, group.teacher, [group.code]);
  const players = await Promise.all(group.pupils.map(enter));
  const on = (origin) => someoneAt(origin, group.teacher.token);
  for (const origin of [a, b, c])
    await on(origin).classes.order(group.code, { type: "replace-cards", pupils: [2] });
  await until(() => players[2].closed === "not-in-class");
  await until(
    async () =>
      (await on(c).lessons.attendance(code)).missing?.join() === "Cy" && host.link === "online",
  );
  await host.must({ type: "start" });
  await playWord(host, players.slice(0, 2));
  const victim = await cluster.nodeOf(code);
  await cluster.nodes[victim].stop("SIGKILL");
  await cluster.startNode(victim);
  await until(async () => (await on(b).lessons.order(code, { type: "end" })).ok, 40_000);
  const { rows } = await on(c).classes.markbook(group.code, {});
  expect(rows.map(({ marks }) => marks.map(({ state, right }) => `${state} ${right}`))).toEqual([
    ["done 1", "done 1"],
    ["done 0", "due 0"],
    ["absent 0", "due 0"],
  ]);
  await until(() => players[0].closed === "no-such-room", 40_000);
});

test("a league takes each result once, on whichever process is asked", async () => {
  const on = (node, token) => apiAt(cluster.nodes[node].origin, token.repeat(32)).leagues;
  const wanted = { title: "Office", name: "Ada", language: "en", puzzles: ["doedle"] };
  const { code } = await on("a", "0").create(wanted);
  const tokens = [..."123456"];
  await Promise.all(
    tokens.map((token, at) => on(NODES[at % NODES.length], token).join(code, { name: "Ada" })),
  );
  const play = await winningPlay(datesOnEarth(Date.now()).latest);
  await Promise.all(
    tokens.flatMap((token) => NODES.map((node) => on(node, token).post(code, play))),
  );
  const { table, members } = await on("b", "0").open(code, { date: play.date });
  expect(new Set(members.map(({ name }) => name)).size).toBe(7);
  expect(table.map(({ points }) => points)).toEqual([6, 6, 6, 6, 6, 6, 0]);
  await on("c", "0").order(code, { type: "delete" });
  expect(await on("a", "1").post(code, play)).toEqual({ refused: "no-such-league" });
});

test("a person is the same on every process, and devices that push at once lose nothing", async () => {
  const tokens = NODES.map(newToken);
  const [first, ...others] = NODES.map(
    (node, at) => apiAt(cluster.nodes[node].origin, tokens[at]).me,
  );
  for (const me of others) await me.join(await first.makeCode({ kind: "pairing" }));
  const keys = (at) => [1, 2, 3, 4].map((game) => `games:${at}-${game}`);
  await Promise.all(
    [first, ...others].map(async (me, at) => {
      for (const key of keys(at))
        await until(async () => "cursor" in (await pushNext(me, [itemOf(key, "played")])));
    }),
  );
  expect(Object.keys(await pullAll(others[0])).sort()).toEqual([0, 1, 2].flatMap(keys));
  const { id } = (await first.visit()).devices.find(({ isThis }) => isThis);
  await others[0].order({ type: "sign-out", device: id });
  expect(await first.pull({ cursor: "" })).toEqual({ refused: "signed-out" });
  await others[0].order({ type: "delete" });
  expect(await others[1].visit()).toEqual({ refused: "signed-out" });
});

test("matches run through a rolling restart", async () => {
  const { players, ledger, verify } = await underPlay();
  for (const node of NODES) {
    expect(await cluster.nodes[node].stop("SIGTERM")).toBe(0);
    await cluster.startNode(node);
    await ledger.progress(players);
  }
  await verify();
  expect(ledger.refusals).toEqual([]);
});

test.each([
  [
    "Redis",
    () => [
      "--redis",
      cluster.redis.url.replace("redis-", "wrong-"),
      "--database",
      cluster.database,
    ],
  ],
  [
    "the database",
    () => ["--redis", cluster.redis.url, "--database", `${cluster.database}_missing`],
  ],
])("a process that cannot use %s says so in one line", (name, flags) => {
  const { status, stderr } = cluster.sandbox.run([...flags(), "--public-address", "127.0.0.1/n/d"]);
  expect(status).toBe(1);
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(`Cannot use ${name}`)]);
  expect(stderr).not.toContain("-secret");
});
