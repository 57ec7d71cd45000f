import { execFile } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { ENDLESS, Ledger } from "../../test/support/ledger.ts";
import { join, openRoom, startMatch } from "../../test/support/players.ts";
import { Sandbox } from "../../test/support/processes.ts";
import { openTestStore } from "../../test/support/stored.ts";
import { apiAt } from "../protocol/client.ts";

const sandbox = new Sandbox();
afterAll(() => sandbox.remove());

test("a backup that is taken under play restores the match", async () => {
  const data = sandbox.newFolder();
  const room = await openRoom(
    (await sandbox.serve(["--data", data])).origin,
    ["Ada", "Ben"],
    ENDLESS,
  );
  const [ada, ben] = room.players;
  await startMatch(room.players);
  const ledger = new Ledger();
  await ledger.guess(ada);
  ledger.keepGuessing([ben], 40);

  const file = joinPath(sandbox.folder, "it's a backup.db");
  await promisify(execFile)(process.execPath, [sandbox.cli, "backup", file, "--data", data]);
  await ledger.verify(await openTestStore({ data }), [room]);
  expect(ledger.refusals).toEqual([]);
  expect(sandbox.run(["backup", file, "--data", data]).stderr).toContain("already exists");

  const restored = sandbox.newFolder();
  copyFileSync(file, joinPath(restored, "doedle.db"));
  const again = await join(
    (await sandbox.serve(["--data", restored])).origin,
    room.code,
    ada.identity,
  );
  expect(again.seat).toEqual(ada.seat);
  expect(await again.guess("XYLYL")).toBeNull();
});

const FIXTURE = new URL("../server/store/fixtures/rooms-v1.db", import.meta.url);
const serve = (data: string) => sandbox.serve(["--data", data, "--keep-days", "36500"]);

test("a restore replaces the database and its log, and can be undone", async () => {
  const [data, file] = [sandbox.newFolder(), joinPath(sandbox.newFolder(), "backup.db")];
  const first = await serve(data);
  const early = await openRoom(first.origin, ["Ada"]);
  sandbox.run(["backup", file, "--data", data]);
  const late = await openRoom(first.origin, ["Ben"]);
  const busy = sandbox.run(["restore", file, "--data", data]);
  expect([busy.status, busy.stderr]).toEqual([1, expect.stringContaining("Another Doedle server")]);
  await first.stop("SIGKILL");

  async function roomsAfterRestoring(backup: string) {
    const { stdout } = sandbox.run(["restore", backup, "--data", data]);
    const server = await serve(data);
    const rooms = [early, late].map(({ code }) => apiAt(server.origin).rooms.info(code));
    const found = (await Promise.all(rooms)).map((room) => "locked" in room);
    await server.stop();
    return { found, kept: /kept in (.+)/.exec(stdout)?.[1] ?? "" };
  }
  const { found, kept } = await roomsAfterRestoring(file);
  expect(found).toEqual([true, false]);
  expect((await roomsAfterRestoring(joinPath(kept, "doedle.db"))).found).toEqual([true, true]);
});

// Windows has no signal for a clean stop.
test.skipIf(process.platform === "win32")(
  "a second server is refused, and a clean stop leaves one file that holds all",
  async () => {
    const data = sandbox.newFolder();
    const server = await serve(data);
    const { code } = await openRoom(server.origin, ["Ada"]);
    const second = sandbox.run(["--data", data, "--port", "0"]);
    expect([second.status, second.stderr]).toEqual([1, expect.stringContaining("Another Doedle")]);
    expect(await server.stop()).toBe(0);
    expect(readdirSync(data)).toEqual(["doedle.db"]);
    expect(await apiAt((await serve(data)).origin).rooms.info(code)).toHaveProperty("locked");
  },
);

test.each([
  ["a zeroed first page", (bytes) => bytes.fill(0, 0, 4096)],
  ["a zeroed page", (bytes) => bytes.fill(0, 10 * 4096, 11 * 4096)],
  ["a cut end", (bytes) => bytes.subarray(0, -100)],
  ["its last page cut off", (bytes) => bytes.subarray(0, -4096)],
  ["its second half cut off", (bytes) => bytes.subarray(0, bytes.length / 2)],
])("a database with %s is not served, backed up or restored", (_, damage) => {
  const [data, other] = [sandbox.newFolder(), sandbox.newFolder()];
  const file = joinPath(data, "doedle.db");
  writeFileSync(file, damage(readFileSync(FIXTURE)));
  for (const args of [["serve"], ["backup", joinPath(other, "copy.db")]]) {
    const { status, stderr } = sandbox.run([...args, "--data", data]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/is damaged.*doedle restore.*\n$/)]);
  }
  expect(sandbox.run(["restore", file, "--data", other]).stderr).toContain("Nothing was changed");
  expect(readdirSync(other)).toEqual([]);
  expect(sandbox.run(["restore", fileURLToPath(FIXTURE), "--data", data]).status).toBe(0);
  expect(readFileSync(file)).toEqual(readFileSync(FIXTURE));
});

test("a commit that was zeroed inside a sound page fails the backup", () => {
  const data = sandbox.newFolder();
  const bytes = readFileSync(FIXTURE);
  const at = bytes.indexOf("word-drawn");
  writeFileSync(joinPath(data, "doedle.db"), bytes.fill(0, at, at + 20));
  expect(sandbox.run(["backup", "torn.db", "--data", data]).stderr).toContain("is damaged");
});

test("a folder without a database is not backed up as an empty one", () => {
  const { status, stderr } = sandbox.run(["backup", "copy.db", "--data", sandbox.newFolder()]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("There is no database")]);
});

describe.runIf(process.platform === "linux")("where an open file cannot be moved", () => {
  const preload = sandbox.bundle("test/support/like-windows.ts", "like-windows");
  const windows = { NODE_OPTIONS: `--import ${pathToFileURL(preload)}` };
  const restore = (data: string, env = {}) =>
    sandbox.run(["restore", fileURLToPath(FIXTURE), "--data", data], { ...windows, ...env });

  /** A restore never opens what it replaces, so any bytes will do. */
  const CRASHED = { "doedle.db": "database", "doedle.db-wal": "log" };
  function crashedFolder() {
    const data = sandbox.newFolder();
    for (const [name, text] of Object.entries(CRASHED)) writeFileSync(joinPath(data, name), text);
    return data;
  }
  const contents = (folder: string) =>
    Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(joinPath(folder, name), "utf8")]),
    );

  test("a backup, a clean stop and a restore work", async () => {
    const [data, other] = [sandbox.newFolder(), sandbox.newFolder()];
    const file = joinPath(other, "backup.db");
    const server = await sandbox.serve(["--data", data], windows);
    await openRoom(server.origin, ["Ada"]);
    const backup = sandbox.run(["backup", file, "--data", data], windows);
    expect([backup.status, backup.stderr, readdirSync(other)]).toEqual([0, "", ["backup.db"]]);
    expect([await server.stop(), readdirSync(data)]).toEqual([0, ["doedle.db"]]);
    expect(server.output()).not.toContain("open file");
    const { status, stderr } = sandbox.run(["restore", file, "--data", data], windows);
    expect([status, stderr]).toEqual([0, ""]);
    expect(readFileSync(joinPath(data, "doedle.db"))).toEqual(readFileSync(file));
  });

  test("a damaged backup is refused, and its copy is deleted", () => {
    const [data, file] = [crashedFolder(), joinPath(sandbox.newFolder(), "backup.db")];
    writeFileSync(file, readFileSync(FIXTURE).fill(0, 10 * 4096, 11 * 4096));
    const { stderr } = sandbox.run(["restore", file, "--data", data], windows);
    expect(stderr).toMatch(/^error: Nothing was changed: .* is damaged .*\n$/);
    expect(contents(data)).toEqual(CRASHED);
  });

  test("a restore that fails at any step changes nothing", () => {
    const FAIL_AMONG = "copyFileSync,chmodSync,fsyncSync,mkdtempSync,renameSync";
    const data = crashedFolder();
    let step = 1;
    for (; ; step++) {
      const { status, stderr } = restore(data, { FAIL_AMONG, FAIL_AT: String(step) });
      if (status === 0) break;
      expect(stderr).toMatch(/^error: Nothing was changed: .*EIO.*\n$/);
      expect(contents(data)).toEqual(CRASHED);
    }
    expect(step).toBeGreaterThan(FAIL_AMONG.split(",").length);
  });

  test("a restore that cannot put the database back says where it is", () => {
    const { stderr } = restore(crashedFolder(), { FAIL_AMONG: "renameSync", FAIL_AT: "3,4" });
    expect(contents(/^error: .* files in (\S+) back .*\n$/.exec(stderr)?.[1] ?? "")).toEqual(
      CRASHED,
    );
  });

  test("a lock file that cannot be deleted does not fail a restore", () => {
    const data = sandbox.newFolder();
    const { status, stderr } = restore(data, { FAIL_AMONG: "rmSync", FAIL_AT: "1,2,3,4,5" });
    expect([status, stderr, readdirSync(data)]).toEqual([0, "", ["doedle.db", "doedle.lock"]]);
  });
});
