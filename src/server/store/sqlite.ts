import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Dialect, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";

export const DATABASE_FILE = "doedle.db";

/** Waiting for another program's lock stops every room, so the wait is short. */
const LOCK_WAIT_MS = 100;

/** Anything else, a boolean for one, makes libsql abort the process. */
function checked(parameters: readonly unknown[]): readonly unknown[] {
  if (parameters.every((value) => typeof value === "string" || typeof value === "number")) {
    return parameters;
  }
  throw new TypeError("SQLite parameters must be strings or numbers.");
}

export function sqliteDialect(folder: string): Dialect {
  mkdirSync(folder, { recursive: true });
  const database = new Database(join(folder, DATABASE_FILE));
  // FULL syncs the log at every commit, so a power cut loses nothing that was acknowledged.
  database.exec(
    `pragma busy_timeout = ${LOCK_WAIT_MS}; pragma journal_mode = wal; pragma synchronous = full`,
  );
  const statements = new Map<string, SqliteStatement>();

  function compile(sql: string): SqliteStatement {
    const statement = database.prepare(sql);
    const compiled: SqliteStatement = {
      reader: statement.reader,
      all: (parameters) => statement.all(checked(parameters)),
      run: (parameters) => statement.run(checked(parameters)),
      iterate: (parameters) => statement.iterate(checked(parameters)),
    };
    statements.set(sql, compiled);
    return compiled;
  }

  return new SqliteDialect({
    database: {
      prepare: (sql) => statements.get(sql) ?? compile(sql),
      close() {
        // After a clean stop, the one file holds everything.
        database.exec("pragma wal_checkpoint(passive)");
        database.close();
      },
    },
  });
}
