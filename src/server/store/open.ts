import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely } from "kysely";
import type { Log } from "../log.ts";
import { reasonOf, SetupError } from "../setup-error.ts";
import { backUp } from "./backup.ts";
import { cannotWrite, DATABASE_FILE } from "./folder.ts";
import { checkVersion, migratePostgres, migrateSqlite, type Tables } from "./migrations.ts";
import { measurePostgres } from "./postgres-tables.ts";
import { Store } from "./store.ts";

/** Postgres if there is a `database` URL, and otherwise SQLite in the `data` folder. */
export interface Place {
  readonly data: string;
  readonly database?: string;
}

async function connect(
  { data, database }: Place,
  log: Log,
  isGuest: boolean,
  prepare: (db: Kysely<Tables>) => Promise<void>,
): Promise<Store> {
  let opened: Kysely<Tables> | undefined;
  try {
    const sqlite = database ? null : (await import("./sqlite.ts")).openSqlite(data, isGuest);
    const dialect =
      sqlite?.dialect ?? (await import("./postgres.ts")).postgresDialect(database ?? "");
    const db = new Kysely<Tables>({ dialect });
    opened = db;
    await prepare(db);
    return new Store(db, log, sqlite ?? { measure: () => measurePostgres(db) });
  } catch (error) {
    await opened?.destroy();
    if (error instanceof SetupError) throw error;
    if (!database) throw cannotWrite(data, error);
    throw new SetupError(`Cannot use the database (${reasonOf(error)}). Check --database.`);
  }
}

function backUpBeforeUpgrade(data: string, version: number): string {
  const time = new Date().toISOString().slice(0, 23).replaceAll(":", "");
  const file = join(data, "backups", `version-${version}-${time}Z.db`);
  try {
    mkdirSync(join(data, "backups"), { recursive: true });
    // The file has just passed its check. One unreadable room in it must not block the upgrade for good.
    backUp(data, file, () => null);
    return file;
  } catch (error) {
    throw new SetupError(
      `The database was not upgraded, since it has to be backed up first. ${reasonOf(error)}`,
    );
  }
}

/** For a server. It makes the database, or backs it up and migrates it. */
export function openStore(place: Place, log: Log): Promise<Store> {
  return connect(place, log, false, async (db) => {
    const backup = await (place.database
      ? migratePostgres(db)
      : migrateSqlite(db, (version) => backUpBeforeUpgrade(place.data, version)));
    if (backup) log.warn({ backup }, "the database was backed up and then upgraded");
    // It deletes nothing, but fails now if the database is read-only.
    await db.deleteFrom("commits").where("room", "=", "").execute();
  });
}

/** For a command that may run beside the server. It neither makes a database nor migrates one. */
export async function visitStore(place: Place, log: Log): Promise<Store> {
  const file = join(place.data, DATABASE_FILE);
  if (!place.database && !existsSync(file))
    throw new SetupError(`There is no database at ${file} that this user can see. Check --data.`);
  return connect(place, log, true, (db) => checkVersion(db, !!place.database));
}
