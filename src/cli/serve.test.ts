import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { openRoom } from "../../test/support/players.ts";
import { Sandbox } from "../../test/support/processes.ts";
import { openDatabase, openTestStore } from "../../test/support/stored.ts";
import { until } from "../../test/support/until.ts";
import { apiAt } from "../protocol/client.ts";

const sandbox = new Sandbox();
afterEach(() => sandbox.stopAll());
afterAll(() => sandbox.remove());

function expectOneLine(args: string[], message: string, env = {}) {
  const { status, stdout, stderr } = sandbox.run(args, env);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
  expect(stderr).not.toContain("secret");
}

describe("one clear line for", () => {
  const redis = "--redis redis://:secret@127.0.0.1:1";
  const database = "--database postgres://me:secret@127.0.0.1:1/doedle";
  test.each([
    ["--port abc", "a whole number from 0 to 65535"],
    ["serve --keep-days 0", "a whole number from 1"],
    ["--max-storage 500", "with its unit"],
    ["--max-storage lots", "with its unit"],
    ["--creator-key=", "Leave it out to let anyone create"],
    ["admin list --data nowhere", "There is no database at"],
    [`admin status ${database}`, "Cannot use the database"],
    ["--prot 80", "unknown option"],
    [redis, "--redis needs --database"],
    [`${redis} ${database}`, "--redis needs --public-address"],
    [`${redis} ${database} --public-address https://example.org`, "takes HOST[:PORT][/PATH]"],
    ["--public-address example.org", "needs --redis"],
    ["--database rooms.db", "takes a postgres:// URL"],
    [`${database} --data here`, "Give one"],
  ])("%s", (args, message) => expectOneLine(args.split(" "), message));

  test("a bad variable", () => expectOneLine([], "DOEDLE_METRICS", { DOEDLE_METRICS: "maybe" }));

  test("a busy port", async () => {
    const { port } = await sandbox.serve(["--data", sandbox.newFolder()]);
    expectOneLine(["--port", String(port)], `Port ${port} is already in use`);
  });

  test("a data folder that cannot be written", () => {
    writeFileSync(join(sandbox.folder, "file"), "");
    expectOneLine(["--data", "file/data"], "Cannot write to the data folder file/data");
  });

  test("a machine for which libsql has no binary", () => {
    const preload = join(sandbox.folder, "other-machine.cjs");
    writeFileSync(preload, 'Object.defineProperty(process, "arch", { value: "riscv64" });');
    expectOneLine([], "libsql, has no binary here", { NODE_OPTIONS: `--require "${preload}"` });
  });

  test("a newer database", async () => {
    const data = sandbox.newFolder();
    await openTestStore({ data });
    openDatabase(data).exec("insert into kysely_migration values ('9999', '2999-01-01')");
    expectOneLine(["--data", data], "from a newer Doedle");
  });
});

test("the command line in dist serves the app and a room", async () => {
  const args = [resolve("dist/cli.js"), "--port", "0", "--data", sandbox.newFolder()];
  const { origin } = await sandbox.start(process.execPath, args);
  expect((await fetch(`${origin}/doedle`)).status).toBe(200);
  expect((await openRoom(origin, ["Ada", "Ben"])).players[1].standings).toHaveLength(2);
});

test("--version is the package's", () => expect(sandbox.run(["--version"]).stdout).toBe("0.2.0\n"));

test("variables set the flags, and metrics count what happens", async () => {
  const env = {
    DOEDLE_DATA: sandbox.newFolder(),
    DOEDLE_METRICS: "true",
    DOEDLE_MAX_STORAGE: "1.5 MiB",
    DOEDLE_TRUST_PROXY: "false",
  };
  const { origin } = await sandbox.serve([], env);
  await openRoom(origin, ["Ada", "Ben"], { words: 3 });
  await apiAt(origin).rooms.info("BBBBB");
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  expect(metrics).toContain("doedle_rooms 1\n");
  expect(metrics).toContain("doedle_connections 2\n");
  expect(metrics).toContain('doedle_command_seconds_count{result="ok"} 1\n');
  expect(metrics).toContain('doedle_made_total{kind="room"} 1\n');
  expect(metrics).toContain('doedle_stored{kind="room"} 1\n');
  expect(metrics).toContain('doedle_stored{kind="league"} 0\n');
  expect(metrics).toContain('doedle_refusals_total{reason="no-such-room"} 1\n');
  expect(metrics).toContain("doedle_storage_limit_bytes 1572864\n");
  expect(metrics).toMatch(/^doedle_storage_bytes \d{5,}$/m);
  expect(await (await fetch(`${origin}/api/server`)).json()).toMatchObject({ open: false });
});

test("rooms are kept for 30 days, or for --keep-days", async () => {
  const data = sandbox.newFolder();
  const store = await openTestStore({ data });
  for (const [code, days] of [
    ["BBBBB", 31],
    ["CCCCC", 29],
    ["DDDDD", 6],
  ] as const) {
    await store.append(code, 0, []);
    openDatabase(data)
      .prepare("update commits set saved_at = saved_at - ? where room = ?")
      .run([days * 86_400_000, code]);
  }
  const isGone = async (code: string) => (await store.lastSequence(code)) === null;

  const first = await sandbox.serve(["--data", data]);
  await until(() => first.output().includes("room deleted"));
  expect([await isGone("BBBBB"), await isGone("CCCCC")]).toEqual([true, false]);
  await first.stop();
  const second = await sandbox.serve(["--data", data, "--keep-days", "7"]);
  await until(() => second.output().includes("room deleted"));
  expect(await apiAt(second.origin).rooms.info("CCCCC")).toEqual({ refused: "no-such-room" });
  expect(await isGone("DDDDD")).toBe(false);
});
