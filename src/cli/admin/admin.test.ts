import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { afterAll, afterEach, expect, test } from "vitest";
import { adminAt, testAdmin } from "../../../test/support/admin-contract.ts";
import { Sandbox } from "../../../test/support/processes.ts";
import { someoneAt } from "../../../test/support/school.ts";
import { filesHolding, openDatabase, openTestStore } from "../../../test/support/stored.ts";
import { MAKERS, makeEach } from "../../../test/support/things.ts";
import { until } from "../../../test/support/until.ts";

const sandbox = new Sandbox();
afterEach(() => sandbox.stopAll());
afterAll(() => sandbox.remove());

testAdmin(sandbox, () => ({ data: sandbox.newFolder() }));

const fixture = (name: string) => new URL(`../../server/store/fixtures/${name}`, import.meta.url);

async function site() {
  const data = sandbox.newFolder();
  const server = await sandbox.serve(["--data", data]);
  return { data, server, owner: someoneAt(server.origin), ...adminAt(sandbox, ["--data", data]) };
}

test("a search goes through titles, the names inside and the owner, without case or accents", async () => {
  const { server, owner, json } = await site();
  await owner.me.order({ type: "rename", name: "Mrs Müller" });
  const made = await makeEach(owner);
  await MAKERS.league(someoneAt(server.origin), "Another");
  const kindsOf = (...args: string[]) => json("list", ...args).map(({ kind }) => kind);
  expect(kindsOf("ZOE")).toEqual(["class"]);
  expect(kindsOf("muller", "league")).toEqual(["league"]);
  expect(kindsOf("--kind", "league")).toEqual(["league", "league"]);
  const shown = json("show", made.class.code);
  expect(shown).toMatchObject({
    pupils: 1,
    names: ["Ms Hill", "Zoë Pupil"],
    owners: [{ name: "Mrs Müller" }],
  });
  expect(json("show", shown.owners[0].code).owns).toHaveLength(5);
});

test("control codes in a name stay text, in a table, in JSON and in an error", async () => {
  const { owner, run, json } = await site();
  const title = "a\u001b]0;x\u0007\u009b2J\u202e\nb";
  const { code } = await MAKERS.homework(owner, title);
  expect(json("list")).toMatchObject([{ title }]);
  for (const args of [
    ["list"],
    ["list", "--json"],
    ["show", code],
    ["show", title],
    ["recover", code],
    ["delete", code],
  ]) {
    const { stdout, stderr } = run(...args);
    expect(stdout + stderr).toContain("\\u001b]0;x\\u0007\\u009b2J\\u202e");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("a slip in one code deletes nothing, and what is deleted leaves the files", async () => {
  const { data, server, owner, run, json } = await site();
  const { code } = await MAKERS.league(owner, "Abusive name");
  expect(run("delete", code, "BBBBB")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Nothing has the code "BBBBB"'),
  });
  await server.stop();
  expect(json("delete", code)).toEqual([{ kind: "league", code }]);
  const restarted = await sandbox.serve(["--data", data]);
  await until(() => restarted.output().includes("league deleted"));
  await until(() => filesHolding(data, "Abusive name").length === 0);
});

test("a room that cannot be read is listed, and can be deleted", async () => {
  const data = sandbox.newFolder();
  await (await openTestStore({ data })).append("BBBBB", 0, []);
  openDatabase(data).exec("update commits set events = '[{'");
  const { json } = adminAt(sandbox, ["--data", data]);
  expect(json("show", "BBBBB").error).toContain("damaged");
  json("delete", "BBBBB");
  expect(json("list")).toEqual([]);
});

test("release 2's database is backed up before its upgrade, and its homework's lost key is replaced", async () => {
  const { savedAt, tokens, homework } = JSON.parse(readFileSync(fixture("version-2.json"), "utf8"));
  const data = sandbox.newFolder();
  copyFileSync(fixture("version-2.db"), join(data, "doedle.db"));
  const contents = (folder: string) =>
    ["commits", "records", "kysely_migration"].map((table) => {
      const database = new Database(join(folder, "doedle.db"));
      const rows = database.prepare(`select * from ${table} order by 1, 2`).all();
      database.close();
      return rows;
    });
  const original = sandbox.newFolder();
  copyFileSync(fixture("version-2.db"), join(original, "doedle.db"));
  const { run, json } = adminAt(sandbox, ["--data", data]);
  expect(run("list").stderr).toContain("from an earlier Doedle (version 2)");

  await (await sandbox.serve(["--data", data], {}, { now: savedAt })).stop();
  const { origin } = await sandbox.serve(["--data", data], {}, { now: savedAt });
  const [backup, ...others] = readdirSync(join(data, "backups"));
  expect([backup, others]).toEqual([expect.stringMatching(/^version-2-.*\.db$/), []]);
  const restored = sandbox.newFolder();
  expect(sandbox.run(["restore", join(data, "backups", backup), "--data", restored]).status).toBe(
    0,
  );
  expect(contents(restored)).toEqual(contents(original));

  const [heir, colleague] = [someoneAt(origin), someoneAt(origin)];
  await colleague.me.adopt({ keys: [tokens.ada] });
  await MAKERS.class(colleague, "Not the key's");
  const misdirected = json("recover", homework.code).code;
  const { code } = json("recover", homework.code);
  expect(await heir.me.join({ code: misdirected })).toEqual({ refused: "wrong-code" });
  await heir.me.join({ code });
  expect((await heir.classes.list()).taught).toMatchObject([{ name: "Comida" }]);
  for (const teacher of [heir, colleague, someoneAt(origin, tokens.ada)])
    expect(await teacher.homework.report(homework.code, {})).toHaveProperty("pupils");
});

test("without its backup the database is not upgraded", () => {
  const data = sandbox.newFolder();
  copyFileSync(fixture("version-1.db"), join(data, "doedle.db"));
  writeFileSync(join(data, "backups"), "a file in the folder's place");
  expect(sandbox.run(["--data", data, "--port", "0"]).stderr).toContain("was not upgraded");
  expect(openDatabase(data).prepare("select name from kysely_migration").all()).toEqual([
    { name: "0001" },
  ]);
});
