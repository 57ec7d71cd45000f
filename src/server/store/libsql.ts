import { createRequire } from "node:module";
import type Libsql from "libsql";
import { reasonOf, SetupError } from "../setup-error.ts";

export type Database = Libsql.Database;

function loadLibrary(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    throw new SetupError(
      `The SQLite library, libsql, has no binary here for ${process.platform} on ${process.arch} ` +
        `(${reasonOf(error)}). Use an x64 build of Node, or Postgres with --database.`,
    );
  }
}

/** Runs `pragmas` on a new connection, which is closed again if they fail. */
export function connect(file: string, pragmas: string): Database {
  const database = new (loadLibrary())(file);
  try {
    // On macOS a plain sync stops at the drive's cache.
    database.exec(`pragma fullfsync = on; ${pragmas}`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Whether SQLite failed with one of these codes, or with an extended form of one. */
export function hasCode(error: unknown, ...codes: string[]): error is Error {
  const { code } = error as { code?: unknown };
  return typeof code === "string" && codes.some((start) => code.startsWith(`SQLITE_${start}`));
}
