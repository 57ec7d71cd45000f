import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { reasonOf, SetupError } from "../setup-error.ts";
import { DATABASE_FILE } from "./sqlite.ts";

/** Copies the database as of one moment. It only reads, so a running server is not held up. */
export function backUp(folder: string, target: string): void {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source)) throw new SetupError(`There is no database at ${source}. Check --data.`);
  if (existsSync(target)) throw new SetupError(`${target} already exists. Choose another name.`);
  // A copy that was cut short never bears the name of a backup.
  const partial = `${target}.${process.pid}.partial`;
  try {
    const database = new Database(source);
    database.exec("pragma busy_timeout = 5000; pragma synchronous = full");
    database.prepare("vacuum into ?").run([partial]);
    database.close();
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new SetupError(`Cannot back up to ${target} (${reasonOf(error)}).`);
  }
}
