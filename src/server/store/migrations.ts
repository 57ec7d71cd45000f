import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { SetupError } from "../setup-error.ts";

export interface Tables {
  /** A stream is its commits in order. `room` is a room's code, or a kind and a name, as in "h:CODE". `events` is a JSON array; `saved_at` is Unix time in ms. */
  commits: { room: string; sequence: number; saved_at: number; events: string };
  /** What a room keeps beside its events. `body` is JSON, gzipped and in base64. */
  records: { room: string; name: string; body: string };
}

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
        .addColumn("room", "text", (column) => column.notNull())
        .addColumn("sequence", "integer", (column) => column.notNull())
        .addColumn("saved_at", "bigint", (column) => column.notNull())
        .addColumn("events", "text", (column) => column.notNull())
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
        .addColumn("room", "text", (column) => column.notNull())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("records_key", ["room", "name"])
        .execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  const applied = await sql<{ name: string }>`select name from kysely_migration`
    .execute(db)
    .catch(() => Promise.reject(error));
  const unknown = applied.rows.findLast(({ name }) => !(name in MIGRATIONS));
  if (!unknown) throw error;
  throw new SetupError(
    `The database is from a newer Doedle (version ${unknown.name}). Upgrade, or restore a backup.`,
  );
}
