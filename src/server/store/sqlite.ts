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

const BYTES_IN_USE = `select (page_count - freelist_count) * page_size as bytes
  from pragma_page_count, pragma_freelist_count, pragma_page_size`;

/** Anything else, a boolean for one, makes libsql abort the process. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  if (parameters.every((value) => typeof value === "string" || typeof value === "number")) {
    return parameters;
  }
  throw new TypeError("SQLite parameters must be strings or numbers.");
}

function open(file: string, lockWaitMs: number): Database {
  const database = connect(file, `pragma busy_timeout = ${LOCK_WAIT_MS.starting}`);
  const damage = findDamage(file, database);
  if (damage)
    throw new SetupError(`The database ${file} is damaged (${damage}). ${HOW_TO_RESTORE}`);
  // FULL syncs the log at every commit, so a power cut loses nothing that was acknowledged.
  database.exec(
    `pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on; pragma busy_timeout = ${lockWaitMs}`,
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

/** The server hardly waits for the lock, so a guest leaves it free for three times as long as it has held it. */
function thenGiveWay<Result>(write: () => Result): Result {
  const began = performance.now();
  const result = write();
  const pauseMs = Math.min(LOCK_WAIT_MS.running, 3 * (performance.now() - began));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
  return result;
}

interface Sqlite {
  readonly dialect: Dialect;
  measure(): Promise<number>;
  scrub(): Promise<boolean>;
}

/** A guest is a command that may run beside the server. */
export function openSqlite(folder: string, isGuest = false): Sqlite {
  mkdirSync(folder, { recursive: true });
  const file = join(folder, DATABASE_FILE);
  const database = open(file, isGuest ? LOCK_WAIT_MS.starting : LOCK_WAIT_MS.running);
  const statements = new Map<string, SqliteStatement>();

  function compile(sql: string): SqliteStatement {
    const statement = transact(database, false, () => database.prepare(sql));
    const writes = !sql.startsWith("select");
    const execute = <Result>(work: () => Result): Result =>
      writes && isGuest
        ? thenGiveWay(() => transact(database, writes, work))
        : transact(database, writes, work);
    const all = (parameters: readonly unknown[]): unknown[] =>
      execute(() => statement.all(checked(parameters)));
    const compiled: SqliteStatement = {
      reader: statement.reader,
      all,
      run: (parameters) => execute(() => statement.run(checked(parameters))),
      iterate: (parameters) => all(parameters).values(),
    };
    statements.set(sql, compiled);
    return compiled;
  }

  const prepare = (sql: string): SqliteStatement => statements.get(sql) ?? compile(sql);
  const dialect = new SqliteDialect({
    database: {
      prepare,
      close() {
        try {
          // Leaves one file that holds everything. Closing alone does not, while statements live.
          database.exec(
            `pragma busy_timeout = ${LOCK_WAIT_MS.running}; pragma journal_mode = delete`,
          );
        } catch {
          // The disk is full or another program has the file open. The log stays, and is whole.
        }
        database.close();
      },
    },
  });
  return {
    dialect,
    measure: async () => (prepare(BYTES_IN_USE).all([])[0] as { bytes: number }).bytes,
    scrub: () => scrub(database, file, (work) => transact(database, true, work)),
  };
}
