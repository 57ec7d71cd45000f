import { randomUUID } from "node:crypto";
import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { reasonOf, SetupError } from "../setup-error.ts";
import { findDamage } from "./damage.ts";
import { HOW_TO_RESTORE } from "./faults.ts";
import { claimFolder, DATABASE_FILE, discard } from "./folder.ts";
import { connect } from "./libsql.ts";

/** Runs `findDamageInCopy` in another process, since Windows cannot move a file that is open. */
type CheckCopy = (file: string) => string | null;

/** The endings of the files that make up a database. */
const PARTS = ["", "-wal", "-shm", "-journal"];

/** Copies the database as of one moment. It only reads, so a running server is not held up. */
export function backUp(folder: string, target: string, check: CheckCopy): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source))
    throw new SetupError(`There is no database at ${source} that this user can see. Check --data.`);
  if (existsSync(target)) throw new SetupError(`${target} already exists. Choose another name.`);
  if (!existsSync(dirname(target))) throw new SetupError(`There is no folder ${dirname(target)}.`);
  // A copy that was cut short or is damaged never bears the name of a backup.
  const partial = `${target}.${process.pid}.partial`;
  let damage: string | null;
  try {
    // It holds what the database holds, and is for its owner alone.
    writeFileSync(partial, "", { mode: 0o600 });
    const database = connect(source, "pragma busy_timeout = 5000");
    damage = findDamage(source, database);
    if (!damage) database.prepare("vacuum into ?").run([partial]);
    database.close();
    damage ??= check(partial);
    if (!damage) {
      flush(partial);
      renameSync(partial, target);
    }
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Cannot back up to ${target} (${reasonOf(error)}).`);
  } finally {
    discardDatabase(partial);
  }
  if (damage) {
    throw new SetupError(
      `No backup was made: the database ${source} is damaged (${damage}). ${HOW_TO_RESTORE}`,
    );
  }
}

function flush(file: string): void {
  const handle = openSync(file, "r+");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

function discardDatabase(file: string): void {
  for (const part of PARTS) discard(file + part);
}

/** Puts a backup in the database's place. Returns the folder that keeps what was there, if any. */
export function restore(folder: string, given: string, check: CheckCopy): string | null {
  if (!existsSync(given)) throw new SetupError(`There is no file ${given}.`);
  // What a restore replaces is kept as a folder.
  const backup = statSync(given).isDirectory() ? join(given, DATABASE_FILE) : given;
  if (!existsSync(backup)) throw new SetupError(`There is no file ${backup}.`);
  const release = claimFolder(folder, "Stop it first.");
  const copy = join(folder, `restoring-${randomUUID()}`);
  try {
    // A database that an earlier restore set aside may have its latest commits in its log.
    for (const part of ["", "-wal"]) {
      if (!existsSync(backup + part)) continue;
      copyFileSync(backup + part, copy + part);
      // A backup may be kept read-only, and its copy would be too.
      chmodSync(copy + part, 0o600);
    }
    const damage = check(copy);
    if (damage)
      throw new SetupError(`Nothing was changed: ${backup} is damaged or no backup (${damage}).`);
    flush(copy);
    return swapIn(folder, copy);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`Nothing was changed: cannot restore ${backup} (${reasonOf(error)}).`);
  } finally {
    discardDatabase(copy);
    release();
  }
}

/** Sets the folder's database aside and gives `copy` its name, or else does neither. */
function swapIn(folder: string, copy: string): string | null {
  const names = PARTS.map((part) => DATABASE_FILE + part);
  const present = names.filter((name) => existsSync(join(folder, name)));
  if (present.length === 0) {
    renameSync(copy, join(folder, DATABASE_FILE));
    return null;
  }
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "");
  const kept = mkdtempSync(join(folder, `replaced-${time}Z-`));
  try {
    for (const name of present) renameSync(join(folder, name), join(kept, name));
    renameSync(copy, join(folder, DATABASE_FILE));
    return kept;
  } catch (error) {
    putBack(kept, folder);
    throw error;
  }
}

function putBack(kept: string, folder: string): void {
  try {
    for (const name of readdirSync(kept)) renameSync(join(kept, name), join(folder, name));
    rmdirSync(kept);
  } catch (error) {
    throw new SetupError(
      `The restore failed halfway (${reasonOf(error)}). Move the files in ${kept} back to ${folder}.`,
    );
  }
}
