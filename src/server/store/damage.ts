import { statSync } from "node:fs";
import { connect, type Database, hasCode } from "./libsql.ts";

/** Every page size is a multiple of this. */
const SMALLEST_PAGE = 512;

export function isDamage(error: unknown): error is Error {
  return hasCode(error, "CORRUPT", "NOTADB");
}

/** SQLite reads a missing end as zeros. A log beside the file may still hold that end. */
function isCutShort(file: string): boolean {
  const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return sizeOf(file) % SMALLEST_PAGE !== 0 && sizeOf(`${file}-wal`) === 0;
}

function firstValue(database: Database, query: string): unknown {
  return (database.prepare(query).raw().all() as unknown[][])[0]?.[0];
}

/** Why a database file cannot be trusted, or null. It reads every page, but looks into no row. */
export function findDamage(file: string, database: Database): string | null {
  try {
    firstValue(database, "pragma schema_version");
    if (isCutShort(file)) return "its end is cut off";
    return firstValue(database, "pragma quick_check(1)") === "ok" ? null : "a page is broken";
  } catch (error) {
    if (hasCode(error, "NOTADB")) return "it is not a Doedle database";
    if (isDamage(error)) return isCutShort(file) ? "its end is cut off" : error.message;
    throw error;
  }
}

/**
 * The same for a copy that nobody else uses, where there is time to read every commit too. libsql
 * keeps the file open after `close()`, so the process that calls this must not move or delete it.
 */
export function findDamageInCopy(file: string): string | null {
  const database = connect(file, "");
  try {
    const damage = findDamage(file, database);
    if (damage) return damage;
    if (!firstValue(database, "select 1 from sqlite_master where name = 'commits'")) {
      return "it is not a Doedle database";
    }
    if (firstValue(database, "pragma integrity_check(1)") !== "ok") return "an index is broken";
    const room = firstValue(database, "select room from commits where not json_valid(events)");
    if (room !== undefined) return "a room's history cannot be read";
    const hasRecords = firstValue(database, "select 1 from sqlite_master where name = 'records'");
    // SQLite's own functions stop at the first zero of a text.
    if (
      hasRecords &&
      firstValue(database, "select 1 from records where length(body) < octet_length(body)")
    ) {
      return "a room's record cannot be read";
    }
    // This takes in a log that came with the copy.
    database.exec("pragma journal_mode = delete");
    return null;
  } finally {
    database.close();
  }
}
