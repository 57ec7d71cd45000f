import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { reasonOf, SetupError } from "../setup-error.ts";
import { findDamage, findDamageInCopy } from "./damage.ts";
import { HOW_TO_RESTORE } from "./faults.ts";
import { claimFolder, DATABASE_FILE } from "./folder.ts";
import { connect } from "./libsql.ts";

/** Copies the database as of one moment. It only reads, so a running server is not held up. */
export function backUp(folder: string, target: string): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source)) throw new SetupError(`There is no database at ${source}. Check --data.`);
  if (existsSync(target)) throw new SetupError(`${target} already exists. Choose another name.`);
  if (!existsSync(dirname(target))) throw new SetupError(`There is no folder ${dirname(target)}.`);
  // A copy that was cut short or is damaged never bears the name of a backup.
  const partial = `${target}.${process.pid}.partial`;
  let damage: string | null;
  try {
    const database = connect(source, "pragma busy_timeout = 5000");
    damage = findDamage(source, database);
    if (!damage) database.prepare("vacuum into ?").run([partial]);
    database.close();
    damage ??= findDamageInCopy(partial);
    if (!damage) publish(partial, target);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot back up to ${target} (${reasonOf(error)}).`);
  } finally {
    rmSync(partial, { force: true });
  }
  if (damage) {
    throw new SetupError(
      `No backup was made: the database ${source} is damaged (${damage}). ${HOW_TO_RESTORE}`,
    );
  }
}

/** Gives a file its name once it is on disk. */
function publish(file: string, name: string): void {
  const handle = openSync(file, "r+");
  fsyncSync(handle);
  closeSync(handle);
  renameSync(file, name);
}

/** Puts a backup in the database's place. Returns the folder that keeps what was there, if any. */
export function restore(folder: string, given: string): string | null {
  // What a restore replaces is kept as a folder.
  const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory();
  const backup = isFolder ? join(given, DATABASE_FILE) : given;
  if (!existsSync(backup)) throw new SetupError(`There is no file ${backup}.`);
  const release = claimFolder(folder, "Stop it first.");
  const copy = join(folder, `restoring-${process.pid}`);
  try {
    // A database that an earlier restore set aside may have its latest commits in its log.
    for (const part of ["", "-wal"]) {
      if (!existsSync(backup + part)) continue;
      copyFileSync(backup + part, copy + part);
      // A backup may be kept read-only, and its copy would be too.
      chmodSync(copy + part, 0o600);
    }
    const damage = findDamageInCopy(copy);
    if (damage)
      throw new SetupError(`Nothing was changed: ${backup} is damaged or no backup (${damage}).`);
    const kept = setAside(folder);
    publish(copy, join(folder, DATABASE_FILE));
    return kept;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot restore ${backup} (${reasonOf(error)}).`);
  } finally {
    for (const part of PARTS) rmSync(copy + part, { force: true });
    release();
  }
}

/** The endings of the files that make up a database. */
const PARTS = ["", "-wal", "-shm", "-journal"];

function setAside(folder: string): string | null {
  const names = PARTS.map((part) => DATABASE_FILE + part);
  const present = names.filter((name) => existsSync(join(folder, name)));
  if (present.length === 0) return null;
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const kept = mkdtempSync(join(folder, `replaced-${time}Z-`));
  for (const name of present) renameSync(join(folder, name), join(kept, name));
  return kept;
}
