import { type ColumnDefinitionBuilder, type Kysely, type Migration, sql } from "kysely";
import { SetupError } from "../setup-error.ts";
import { copyTables } from "./postgres-tables.ts";

export interface Tables {
  /** A stream is its commits in order. Its key is in the column `room`: a room's code, or a kind and a name, as in "h:CODE". `events` is a JSON array; `saved_at` is Unix time in ms. */
  commits: { room: string; sequence: number; saved_at: number; events: string };
  /** What a stream keeps beside its events. `body` is JSON, gzipped and in base64. */
  records: { room: string; name: string; body: string };
  /** A person's rated play in one language. `career` is all of it as JSON; the other columns are what the ladder reads. */
  ratings: {
    holder: string;
    language: string;
    version: number;
    name: string;
    rating: number;
    matches: number;
    listed_until: number;
    career: string;
  };
  /** A row for each person in a rated match, until its result is counted. `arena` is empty outside one. */
  duellists: {
    person: string;
    holder: string;
    room: string;
    language: string;
    arena: string;
    since: number;
  };
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/**
 * The name is the database's version, which covers the events' format too. Never change a
 * released step: add one, and a fixture. SQLite may stop in mid-step, so each can run twice.
 */
const MIGRATIONS: Record<string, Migration> = {
  "0001": {
    async up(db) {
      await db.schema
        .createTable("commits")
        .ifNotExists()
        .addColumn("room", "text", required)
        .addColumn("sequence", "integer", required)
        .addColumn("saved_at", "bigint", required)
        .addColumn("events", "text", required)
        .addPrimaryKeyConstraint("commits_key", ["room", "sequence"])
        .execute();
      await db.schema
        .createIndex("rooms_by_age")
        .ifNotExists()
        .on("commits")
        .column("saved_at")
        .where(sql.ref("sequence"), "=", 0)
        .execute();
    },
  },
  "0002": {
    async up(db) {
      await db.schema
        .createTable("records")
        .ifNotExists()
        .addColumn("room", "text", required)
        .addColumn("name", "text", required)
        .addColumn("body", "text", required)
        .addPrimaryKeyConstraint("records_key", ["room", "name"])
        .execute();
    },
  },
  // The tables stay. Its events hold what an earlier release would misread, such as a team's mean.
  "0003": { async up() {} },
  "0004": {
    async up(db) {
      await db.schema
        .createTable("ratings")
        .ifNotExists()
        .addColumn("holder", "text", required)
        .addColumn("language", "text", required)
        .addColumn("version", "integer", required)
        .addColumn("name", "text", required)
        .addColumn("rating", "integer", required)
        .addColumn("matches", "integer", required)
        .addColumn("listed_until", "bigint", required)
        .addColumn("career", "text", required)
        .addPrimaryKeyConstraint("ratings_key", ["holder", "language"])
        .execute();
      await db.schema
        .createIndex("ratings_listed")
        .ifNotExists()
        .on("ratings")
        .columns(["language", "rating", "listed_until"])
        .where(sql.ref("listed_until"), ">", 0)
        .execute();
      await db.schema
        .createTable("duellists")
        .ifNotExists()
        .addColumn("person", "text", required)
        .addColumn("holder", "text", required)
        .addColumn("room", "text", required)
        .addColumn("language", "text", required)
        .addColumn("arena", "text", required)
        .addColumn("since", "bigint", required)
        .addPrimaryKeyConstraint("duellists_key", ["person"])
        .execute();
    },
  },
};

const FIRST_IN_VERSION: Record<keyof Tables, number> = {
  commits: 1,
  records: 2,
  ratings: 4,
  duellists: 4,
};

/** A row for each step that has run, in the form that Kysely's migrator gives it. */
type History = Record<string, { name: string; timestamp: string }>;

/** Earlier releases look here, and refuse a database with a step that they do not know. */
const HISTORY = "kysely_migration";
/** This serves where another program had that name first. */
const SPARE_HISTORY = "doedle_migration";
/** "doedle" in ASCII. Kysely's own number would make a start wait for other programs. */
const LOCK = 0x646f65646c65;

async function createHistory(db: Kysely<Tables>, table: string): Promise<void> {
  await db.schema
    .createTable(table)
    .ifNotExists()
    .addColumn("name", "varchar(255)", (column) => column.notNull().primaryKey())
    .addColumn("timestamp", "varchar(255)", required)
    .execute();
}

export const DATABASE_VERSION = Object.keys(MIGRATIONS).length;

/** 0 for a database that is empty. It throws for one that this release would misread. */
async function versionOf(db: Kysely<Tables>, table: string): Promise<number> {
  const history = db as unknown as Kysely<History>;
  const rows = await history.selectFrom(table).select("name").orderBy("name").execute();
  const unknown = rows.findLast(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new SetupError(
      `The database is from a newer Doedle (version ${unknown.name}). Upgrade, or restore a backup.`,
    );
  }
  return rows.length;
}

/** Makes a copy of a database of that version, and says where it is. */
type BackUp = (version: number) => string | Promise<string>;

/** Returns where the backup is, if one was needed. */
async function runSteps(db: Kysely<Tables>, table: string, backUp: BackUp): Promise<string | null> {
  const version = await versionOf(db, table);
  const backup = version > 0 && version < DATABASE_VERSION ? await backUp(version) : null;
  for (const [name, { up }] of Object.entries(MIGRATIONS).slice(version)) {
    await up(db);
    await (db as unknown as Kysely<History>)
      .insertInto(table)
      .values({ name, timestamp: new Date().toISOString() })
      .execute();
  }
  return backup;
}

export async function migrateSqlite(db: Kysely<Tables>, backUp: BackUp): Promise<string | null> {
  await createHistory(db, HISTORY);
  return runSteps(db, HISTORY, backUp);
}

/** The schema that holds Doedle's tables or is to get them, the names that are taken in it, and that of the history. */
async function findSchema(
  db: Kysely<Tables>,
): Promise<{ name: string; taken: string[]; history: string }> {
  const { rows } = await sql<{ name: string; taken: string[] }>`
    select nspname as name, array(select relname::text from pg_class where relnamespace = n.oid) as taken
    from pg_namespace n
    where n.oid = coalesce(
      (select relnamespace from pg_class where oid = to_regclass('commits_key')),
      (select oid from pg_namespace where nspname = current_schema()))`.execute(db);
  if (!rows[0]) throw new Error("there is no schema on its search_path that this user may use");
  const { name, taken } = rows[0];
  // Every version has `commits_key`, so a history that is there without it is not Doedle's.
  const isForeign = taken.includes(HISTORY) && !taken.includes("commits_key");
  const history = isForeign || taken.includes(SPARE_HISTORY) ? SPARE_HISTORY : HISTORY;
  return { name, taken, history };
}

/**
 * Kysely's migrator is no use here: it takes other programs' tables for its own, and its lock
 * belongs to a session, so that behind a pooler it may never be released.
 */
export function migratePostgres(db: Kysely<Tables>): Promise<string | null> {
  return db
    .transaction()
    .setIsolationLevel("read committed")
    .execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${sql.lit(LOCK)})`.execute(transaction);
      const { name, taken, history } = await findSchema(transaction);
      const inSchema = transaction.withSchema(name);
      // Postgres asks for the right to create a table even if the table is there.
      if (!taken.includes(history)) await createHistory(inSchema, history);
      return runSteps(inSchema, history, async (version) => {
        const prefix = `doedle_v${version}_`;
        const own = Object.entries(FIRST_IN_VERSION).filter(([, first]) => first <= version);
        await copyTables(
          transaction,
          name,
          own.map(([table]) => table),
          prefix,
        );
        return `${name}.${prefix}*`;
      });
    });
}

/** Throws unless the database is of this very version. */
export async function checkVersion(db: Kysely<Tables>, isPostgres: boolean): Promise<void> {
  const schema = isPostgres ? await findSchema(db) : null;
  if (schema && !schema.taken.includes(schema.history))
    throw new SetupError("That database has no tables of Doedle's. Check --database.");
  const version = await versionOf(db, schema?.history ?? HISTORY);
  if (version < DATABASE_VERSION) {
    throw new SetupError(
      `The database is from an earlier Doedle (version ${version}). Start this release's server on it first.`,
    );
  }
}
