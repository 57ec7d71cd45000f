import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { onTestFinished } from "vitest";
import { createLog } from "../../src/server/log.ts";
import { DATABASE_FILE } from "../../src/server/store/folder.ts";
import { openStore } from "../../src/server/store/open.ts";

export const silentLog = createLog("silent");

/** A store of the test's own, also for looking into the database of a running server. */
export async function openTestStore(place: { data?: string; database?: string }) {
  const store = await openStore({ data: "", ...place }, silentLog);
  onTestFinished(() => store.close());
  return store;
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "doedle-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Another program's connection to the SQLite file. */
export function openDatabase(data: string) {
  const database = new Database(join(data, DATABASE_FILE));
  database.exec("pragma busy_timeout = 5000");
  onTestFinished(() => void database.close());
  return database;
}

/** Makes every deletion of a commit fail, until the returned function is called. */
export function refuseDeletions(data: string) {
  const database = openDatabase(data);
  database.exec(
    "create trigger stuck before delete on commits begin select raise(fail, 'stuck'); end",
  );
  return () => database.exec("drop trigger stuck");
}

/** The files of the database in which a text can be found. */
export function filesHolding(data: string, text: string) {
  return readdirSync(data).filter(
    (name) => /\.db(-wal)?$/.test(name) && readFileSync(join(data, name)).includes(text),
  );
}

/** Keeps everyone else from writing, until the returned function is called. */
export function lockDatabase(data: string) {
  const database = openDatabase(data);
  database.exec("begin immediate");
  return () => database.exec("rollback");
}
