import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { adminAt, testAdmin } from "../support/admin-contract.ts";
import { Sandbox } from "../support/processes.ts";
import { Postgres } from "../support/services.ts";

const postgres = new Postgres();
const sandbox = new Sandbox();
beforeAll(async () => void (await postgres.start()));
afterAll(() => Promise.all([sandbox.remove(), postgres.remove()]));

testAdmin(sandbox, async () => ({ database: await postgres.newDatabase() }));

test("an upgrade copies the tables first, and the manual's statements put them back", async () => {
  const database = await postgres.newDatabase();
  const { run } = adminAt(sandbox, ["--database", database]);
  expect(run("list").stderr).toContain("has no tables of Doedle's");
  const client = new pg.Client(database);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`
    create table kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null);
    create table commits (room text, sequence integer, saved_at bigint, events text, constraint commits_key primary key (room, sequence));
    create table records (room text, name text, body text, constraint records_key primary key (room, name));
    insert into commits select 'BBBBB', n, ${Date.now()}, '[]' from generate_series(0, 30000) n`);
  const file = join(sandbox.folder, "released.db");
  copyFileSync("src/server/store/fixtures/in-play-v2.db", file);
  const tables = ["commits", "records", "kysely_migration"];
  for (const table of tables) {
    const rows = JSON.stringify(new Database(file).prepare(`select * from ${table}`).all());
    await client.query(
      `insert into ${table} select * from json_populate_recordset(null::${table}, $1)`,
      [rows],
    );
  }
  const contents = async () =>
    (
      await client.query(tables.map((table) => `select * from ${table} order by 1, 2`).join(";"))
    ).map(({ rows }) => rows);
  const before = await contents();

  const server = await sandbox.serve(["--database", database]);
  await server.stop();
  expect(server.output()).toContain("public.doedle_v2_*");
  expect(await contents()).not.toEqual(before);
  await client.query(/```sql\n(.*?)```/s.exec(readFileSync("docs/cluster.md", "utf8"))[1]);
  expect(await contents()).toEqual(before);
});
