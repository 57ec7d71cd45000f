import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Dialect, SqliteDialect, type SqliteStatement } from "kysely";
import { SetupError } from "../setup-error.ts";
import { findDamage, isDamage } from "./damage.ts";
import { Damaged, HOW_TO_RESTORE, InDoubt } from "./faults.ts";
import { DATABASE_FILE } from "./folder.ts";
import { connect, type Database, hasCode } from "./libsql.ts";
import { scrub } from "./scrub.ts";

/** Waiting for another program's lock stops every room, so the wait is short once they run. */
const LOCK_WAIT_MS = { starting: 5000, running: 100 };

/** Anything else, a boolean for one, makes libsql abort the process. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  if (parameters.every((value) => typeof value === "string" || typeof value === "number")) {
    return parameters;
  }
  throw new TypeError("SQLite parameters must be strings or numbers.");
}

function open(file: string): Database {
  const database = connect(file, `pragma busy_timeout = ${LOCK_WAIT_MS.starting}`);
  const damage = findDamage(file, database);
  if (damage)
    throw new SetupError(`The database ${file} is damaged (${damage}). ${HOW_TO_RESTORE}`);
  // FULL syncs the log at every commit, so a power cut loses nothing that was acknowledged.
  database.exec(
    `pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = ${LOCK_WAIT_MS.running}`,
  );
  return database;
}

/**
 * libsql does not reset a prepared statement that meets a lock, and from then on later statements
 * seem to succeed but never commit. So `exec` takes every lock, and the commit is explicit.
 */
function transact<Result>(database: Database, writes: boolean, work: () => Result): Result {
  try {
    database.exec(writes ? "begin immediate" : "begin; pragma schema_version");
    const result = work();
    database.exec("commit");
    return result;
  } catch (error) {
    if (database.inTransaction) database.exec("rollback");
    if (isDamage(error)) throw new Damaged(`The database is damaged. ${HOW_TO_RESTORE}`);
    // What was written but not synced is found again after a crash.
    throw hasCode(error, "IOERR_FSYNC") ? new InDoubt(error) : error;
  }
}

export function openSqlite(folder: string): { dialect: Dialect; scrub(): Promise<boolean> } {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, DATABASE_FILE);
  const database = open(file);
  const statements = new Map<string, SqliteStatement>();

  function compile(sql: string): SqliteStatement {
    const statement = transact(database, false, () => database.prepare(sql));
    const writes = !sql.startsWith("select");
    const all = (parameters: readonly unknown[]): unknown[] =>
      transact(database, writes, () => statement.all(checked(parameters)));
    const compiled: SqliteStatement = {
      reader: statement.reader,
      all,
      run: (parameters) => transact(database, writes, () => statement.run(checked(parameters))),
      iterate: (parameters) => all(parameters).values(),
    };
    statements.set(sql, compiled);
    return compiled;
  }

  const dialect = new SqliteDialect({
    database: {
      prepare: (sql) => statements.get(sql) ?? compile(sql),
      close() {
        try {
          // Leaves one file that holds everything. Closing alone does not, while statements live.
          database.exec("pragma journal_mode = delete");
        } catch {
          // The disk is full or another program has the file open. The log stays, and is whole.
        }
        database.close();
      },
    },
  });
  return { dialect, scrub: () => scrub(database, file, (work) => transact(database, true, work)) };
}
