import { randomBytes } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { ENDLESS } from "./ledger.ts";
import { openLesson, playWord } from "./lesson.ts";
import { openRoom, startMatch } from "./players.ts";
import type { Sandbox } from "./processes.ts";
import { doHomework, makeClass, someoneAt } from "./school.ts";
import { openTestStore } from "./stored.ts";
import { itemOf, pushNext } from "./sync.ts";
import { MAKERS, makeEach, OPENERS } from "./things.ts";
import { until } from "./until.ts";
import { wrongWord } from "./wrong-words.ts";

export function adminAt(sandbox: Sandbox, flags: string[]) {
  const run = (...args: string[]) => sandbox.run(["admin", ...args, ...flags]);
  const json = (...args: string[]) => {
    const { status, stdout, stderr } = run(...args, "--json");
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return JSON.parse(stdout);
  };
  return { run, json };
}

/** What the operator can do on either database, beside a running server. `newPlace` gives an empty one. */
export function testAdmin(sandbox: Sandbox, newPlace: () => object | Promise<object>) {
  async function site(...more: string[]) {
    const place = await newPlace();
    const flags = Object.entries(place).flatMap(([name, value]) => [`--${name}`, value]);
    const server = await sandbox.serve([...flags, ...more]);
    onTestFinished(() => void server.stop("SIGKILL"));
    return { place, server, origin: server.origin, ...adminAt(sandbox, flags) };
  }

  test("each kind is listed, counted and deleted, and logged without a name", async () => {
    const { server, origin, json } = await site("--metrics");
    const owner = someoneAt(origin);
    await owner.me.order({ type: "rename", name: "Own person" });
    const made = await makeEach(owner);
    // Its new invite code is stored like a league, but is none.
    await owner.leagues.order(made.league.code, { type: "new-invite", replaces: made.league.code });

    const rows = json("list");
    const kinds = [...Object.keys(MAKERS), "person"];
    expect(rows.map(({ title }) => title).sort()).toEqual(
      kinds.map((kind) => `Own ${kind}`).sort(),
    );
    for (const row of rows) {
      expect(Object.keys(row)).toEqual([
        "kind",
        "code",
        "title",
        "createdAt",
        "lastUsedAt",
        "bytes",
      ]);
      expect(row.code).toEqual(made[row.kind]?.code ?? expect.stringMatching(/^[0-9a-f]{16}$/));
      expect(Math.abs(Date.parse(row.createdAt) - Date.now())).toBeLessThan(120_000);
      expect(row.bytes).toBeGreaterThan(50);
    }
    const status = json("status");
    expect(status).toMatchObject({ version: "0.2.0", databaseVersion: 4 });
    expect(status.limitBytes).toBeGreaterThan(status.bytes);
    const metrics = async () => (await fetch(`${origin}/metrics`)).text();
    for (const { kind, bytes } of rows) {
      expect(status.kinds[kind]).toEqual({ count: 1, bytes });
      expect(await metrics()).toContain(`doedle_stored{kind="${kind}"} 1\n`);
    }

    json("delete", ...Object.values(made).map(({ code }) => code.toLowerCase()));
    for (const [kind, { code }] of Object.entries(made))
      await until(async () => (await OPENERS[kind](owner, code)).refused === `no-such-${kind}`);
    json("delete", rows.find(({ kind }) => kind === "person").code);
    expect(await owner.me.visit()).toEqual({ refused: "person-removed" });
    expect(json("list")).toEqual([]);

    const logged = () =>
      server
        .output()
        .split("\n")
        .filter((line) => /"\w+ (made|deleted)"/.test(line))
        .map((line) => JSON.parse(line));
    await until(() => logged().length >= 2 * rows.length);
    expect(
      logged()
        .map(({ msg, code }) => `${msg} ${code}`)
        .sort(),
    ).toEqual(
      rows.flatMap(({ kind, code }) => [`${kind} made ${code}`, `${kind} deleted ${code}`]).sort(),
    );
    expect(server.output()).not.toMatch(/Own |Pupil|Hill|Founder/);
    await until(
      async () => (await metrics()).match(/^doedle_stored\S+ 0$/gm)?.length === rows.length,
    );
  });

  test("deleting a room sends off its players, in a match or in the lobby, and it stays gone", async () => {
    const { place, origin, json } = await site();
    const [playing, waiting] = [
      await openRoom(origin, ["Ada", "Ben"], ENDLESS),
      await openRoom(origin, ["Cleo"]),
    ];
    await startMatch(playing.players);
    await playing.players[0].guess(wrongWord(0));
    json("delete", `${origin}/r/${playing.code}`, waiting.code);
    const store = await openTestStore(place);
    for (const { code, players } of [playing, waiting]) {
      await until(() => players.every(({ closed }) => closed === "no-such-room"));
      await until(async () => (await store.recordNames(["operator", code])).length === 0);
      const events = (await store.read(code, 0)).flatMap((commit) => commit.events);
      expect(events).toEqual([{ type: "deleted" }, { type: "deleted" }]);
    }
  });

  test("a class goes with its homework, its cards and its open lesson", async () => {
    const { origin, json } = await site();
    const group = await makeClass(origin, ["Zoë"]);
    const homework = await group.set();
    await doHomework(group.pupils[0], homework);
    const lesson = await openLesson(origin, group.teacher, [group.code]);
    expect(
      json("delete", group.code)
        .map(({ code }) => code)
        .sort(),
    ).toEqual([group.code, homework, lesson.code].sort());
    await until(() => lesson.host.closed === "no-such-room");
    expect(await someoneAt(origin).classes.usePass({ code: group.cards[0], name: "" })).toEqual({
      refused: "wrong-card",
    });
    expect(json("list")).toEqual([]);
  });

  test("a lesson that another class has too is filed for that class", async () => {
    const { origin, json } = await site();
    const gone = await makeClass(origin, ["Zoë"]);
    const kept = await makeClass(origin, ["Yan"], gone.teacher);
    const { host, enter } = await openLesson(origin, gone.teacher, [gone.code, kept.code]);
    const pupils = [await enter(kept.pupils[0]), await enter(gone.pupils[0])];
    await host.must({ type: "start" });
    await playWord(host, pupils);
    json("delete", gone.code);
    await until(() => host.closed === "no-such-room");
    expect(json("show", kept.code)).toMatchObject({ assignments: 1 });
  });

  test("a recovered homework opens on one new device, and on no second", async () => {
    const { origin, json } = await site();
    const { code } = await MAKERS.homework(someoneAt(origin), "Week 1");
    const [heir, other] = [someoneAt(origin), someoneAt(origin)];
    expect(await heir.homework.report(code, {})).toEqual({ refused: "not-teacher" });
    const handover = json("recover", code);
    expect(await heir.me.join({ code: handover.code })).toEqual({ ok: true });
    expect((await heir.homework.list()).homework).toMatchObject([{ code }]);
    expect(await heir.homework.report(code, {})).toHaveProperty("pupils");
    expect(await other.me.join({ code: handover.code })).toEqual({ refused: "wrong-code" });
  });

  test("near --max-storage nothing new is taken, play goes on, and deleting makes room", async () => {
    const { server, origin, json } = await site(
      "--max-storage",
      "2MB",
      "--contact",
      "it@example.org",
    );
    const { players } = await openRoom(origin, ["Ada", "Ben"], ENDLESS);
    await startMatch(players);
    const group = await makeClass(origin, ["Zoë"]);
    const homework = await group.set();
    const hoarder = someoneAt(origin);
    const hoard = (key: string) =>
      pushNext(hoarder.me, [itemOf(key, randomBytes(500_000).toString("base64"))]);
    for (const key of ["a", "b", "c"]) expect(await hoard(key)).toHaveProperty("sequence");

    const full = { refused: "storage-full", contact: "it@example.org" };
    expect([await hoard("d"), ...Object.values(await makeEach(someoneAt(origin)))]).toEqual(
      Array(6).fill(full),
    );
    expect(await players[0].guess(wrongWord(0))).toBeNull();
    expect((await doHomework(group.pupils[0], homework)).results).toHaveLength(2);
    expect(await group.teacher.homework.order(homework, { type: "delete" })).toEqual({ ok: true });
    await until(() => server.output().includes("near --max-storage"));

    json("delete", json("list", "--sort", "size")[0].code);
    await until(() => server.output().includes("storage has room again"));
    expect(await MAKERS.room(someoneAt(origin), "Dan")).toHaveProperty("code");
  });
}
