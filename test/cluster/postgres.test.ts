import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { GermanPostgres, PgBouncer } from "../support/services.ts";
import { openTestStore } from "../support/stored.ts";
import { until } from "../support/until.ts";

const postgres = new GermanPostgres();
const pooler = new PgBouncer();
beforeAll(async () => void (await pooler.start(await postgres.start())));
afterAll(async () => {
  await pooler.stop("SIGKILL");
  await Promise.all([pooler.remove(), postgres.remove()]);
});

async function otherProgram(database: string) {
  const client = new pg.Client(database);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

async function column(client: pg.Client, text: string) {
  return (await client.query({ text, rowMode: "array" })).rows.flat();
}

describe("a write that fails in German", { timeout: 10_000 }, () => {
  /** The trigger acts on the first write only, so a store that is in doubt goes on to save it. */
  async function failOnce(timing: string, action: string) {
    const database = await postgres.newDatabase();
    const [store, other] = [await openTestStore({ database }), await otherProgram(database)];
    await expect(other.query("select 1 / 0")).rejects.toHaveProperty("severity", "FEHLER");
    await other.query(`
      create sequence writes;
      create function fail() returns trigger language plpgsql
        as $$ begin if nextval('writes') = 1 then ${action}; end if; return new; end $$;
      create constraint trigger fail after insert on commits initially ${timing}
        for each row execute function fail()`);
    return [await store.append("A", 0, []), await store.lastSequence("A")];
  }

  test.each([
    ["immediate", "disk_full"],
    ["immediate", "read_only_sql_transaction"],
    ["immediate", "insufficient_privilege"],
    ["immediate", "data_corrupted"],
    ["deferred", "serialization_failure"],
    ["deferred", "check_violation"],
  ])("is refused: %s %s", async (timing, condition) => {
    expect(await failOnce(timing, `raise ${condition}`)).toEqual(["failed", null]);
  });

  test.each([
    ["immediate", "perform pg_terminate_backend(pg_backend_pid()), pg_sleep(1)"],
    ["deferred", "raise disk_full"],
    ["deferred", "raise statement_completion_unknown"],
    ["deferred", "raise protocol_violation"],
  ])("is in doubt, and is repeated: %s %s", async (timing, action) => {
    expect(await failOnce(timing, action)).toEqual(["saved", 0]);
  });
});

describe("behind PgBouncer", { timeout: 15_000 }, () => {
  test("no setting and no lock stays on its connections", async () => {
    const database = pooler.before(await postgres.newDatabase());
    const others = [await otherProgram(database), await otherProgram(database)];
    // Two open transactions hold both of the pooler's connections.
    const onBoth = (text: string) => Promise.all(others.map((other) => column(other, text)));
    await onBoth("begin");
    await onBoth("commit");
    const stores = await Promise.all([1, 2, 3].map(() => openTestStore({ database })));
    for (const [at, store] of stores.entries())
      expect(await store.append("A", at, [])).toBe("saved");

    await onBoth("begin");
    expect(await onBoth("select name from pg_settings where source = 'session'")).toEqual([[], []]);
    expect(await onBoth("select pid from pg_locks where locktype = 'advisory'")).toEqual([[], []]);
  });

  test("a locked table gives a refusal after 4 seconds", async () => {
    const direct = await postgres.newDatabase();
    const database = pooler.before(direct);
    const [store, other] = [await openTestStore({ database }), await otherProgram(direct)];
    await (await otherProgram(database)).query("set statement_timeout = 0");
    await other.query("begin; lock table commits");
    const start = performance.now();
    expect(await store.append("A", 0, [])).toBe("failed");
    expect(performance.now() - start).toBeGreaterThan(3900);
    await other.query("commit");
    expect(await store.append("A", 0, [])).toBe("saved");
  });

  test("a write whose connection Postgres ends is repeated", async () => {
    const direct = await postgres.newDatabase();
    const store = await openTestStore({ database: pooler.before(direct) });
    const [locker, admin] = [await otherProgram(direct), await otherProgram(direct)];
    await locker.query("begin; lock table commits");
    const outcome = store.append("A", 0, []);
    const end = "select pg_terminate_backend(pid) from pg_locks where not granted";
    await until(async () => (await column(admin, end)).length > 0);
    await locker.query("commit");
    expect(await outcome).toBe("saved");
  });
});

describe("Kysely's tables", () => {
  const tablesIn = (schema: string, names: string[]) => `
    create schema if not exists ${schema};
    create table ${schema}.kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null);
    create table ${schema}.kysely_migration_lock (id varchar(255) primary key, is_locked integer not null);
    insert into ${schema}.kysely_migration
      select unnest('{${names}}'::text[]), '2026-01-01T00:00:00.000Z';`;
  const namesIn = (other: pg.Client, table: string) =>
    column(other, `select name from ${table} order by name`);

  test.each([
    ["shop", ["2026-orders"], "kysely_migration"],
    ["public", ["2026-orders"], "doedle_migration"],
    ["public", ["0001"], "doedle_migration"],
    ["public", [], "doedle_migration"],
  ])("of another program in %s, with %j, are left alone", async (schema, names, ours) => {
    const database = await postgres.newDatabase();
    const other = await otherProgram(database);
    await other.query(tablesIn(schema, names));
    expect(await (await openTestStore({ database })).append("A", 0, [])).toBe("saved");
    expect(await (await openTestStore({ database })).lastSequence("A")).toBe(0);
    expect(await namesIn(other, `${schema}.kysely_migration`)).toEqual(names);

    await other.query(`insert into ${ours} values ('9999', '2999-01-01T00:00:00.000Z')`);
    await expect(openTestStore({ database })).rejects.toThrow("newer Doedle (version 9999)");
  });

  test("of the first release go on being used, so that it refuses what is newer", async () => {
    const database = await postgres.newDatabase();
    const other = await otherProgram(database);
    await other.query(`${tablesIn("public", ["0001"])}
      create table commits (room text, sequence integer, saved_at bigint, events text,
        constraint commits_key primary key (room, sequence));
      insert into commits values ('A', 0, 0, '[]');
      ${tablesIn("shop", ["2026-orders"])}`);
    const store = await openTestStore({ database });
    expect([await store.lastSequence("A"), await store.recordNames(["A"])]).toEqual([0, []]);
    expect(await namesIn(other, "kysely_migration")).toContain("0002");
  });

  test("need no right to create tables once they are there", async () => {
    const database = await postgres.newDatabase();
    await openTestStore({ database });
    const owner = await otherProgram(database);
    await owner.query("create user player; grant all on all tables in schema public to player");
    const store = await openTestStore({ database: database.replace("//doedle", "//player") });
    expect(await store.append("A", 0, [])).toBe("saved");
  });

  test("go into the schema of the search path, which must exist", async () => {
    const plain = await postgres.newDatabase();
    const database = `${plain}?options=-csearch_path=games`;
    await expect(openTestStore({ database })).rejects.toThrow("no schema");
    const other = await otherProgram(plain);
    await other.query(`${tablesIn("public", ["2026-orders"])} create schema games`);
    await openTestStore({ database });
    expect(await namesIn(other, "games.kysely_migration")).toContain("0001");
  });
});

describe("a self-signed certificate", () => {
  async function withTls(host: string, query: string) {
    const plain = await postgres.newDatabase();
    const url = `${plain.replace("127.0.0.1", host)}?${query.replace("FILE", postgres.certificate)}`;
    await openTestStore({ database: url });
    const encrypted = `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
      where datname = current_database() and pid <> pg_backend_pid() and usename = 'doedle'`;
    return column(await otherProgram(plain), encrypted);
  }

  test.each([
    ["localhost", "sslmode=require", /self.signed.*sslmode=require.*sslrootcert=FILE.*no-verify/],
    ["127.0.0.1", "sslmode=require&sslrootcert=FILE", /does not match.*host name.*verify-ca/],
  ])("at %s with %s is refused with the way out", async (host, query, message) => {
    await expect(withTls(host, query)).rejects.toThrow(message);
  });

  test.each([
    ["localhost", "sslmode=verify-full&sslrootcert=FILE"],
    ["127.0.0.1", "uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE"],
    ["127.0.0.1", "sslmode=no-verify"],
  ])("at %s with %s is accepted", async (host, query) => {
    expect(await withTls(host, query)).toEqual([true]);
  });
});
