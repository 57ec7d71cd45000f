import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reasonOf, SetupError } from "../setup-error.ts";
import { connect, hasCode } from "./libsql.ts";

export const DATABASE_FILE = "doedle.db";
const LOCK_FILE = "doedle.lock";

export function cannotWrite(folder: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  return new SetupError(
    `Cannot write to the data folder ${folder} (${reasonOf(error)}). Choose another with --data.`,
  );
}

/** Deletes a file that does no harm if it stays, as it does while a virus scanner holds it. */
export function discard(file: string): void {
  try {
    rmSync(file, { force: true });
  } catch {
    // The caller's own result matters more than this.
  }
}

/**
 * Makes this process the only Doedle that writes to the folder, until the result is called. The
 * lock is the system's, on an empty file, so it ends with the process however that ends.
 */
export function claimFolder(
  folder: string,
  advice = "Stop it, or choose another with --data.",
): () => void {
  const file = join(folder, LOCK_FILE);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // No statement is prepared on this connection, so closing it does close the file.
    const lock = connect(file, "pragma journal_mode = off; begin exclusive");
    return () => {
      lock.close();
      discard(file);
    };
  } catch (error) {
    if (!hasCode(error, "BUSY")) throw cannotWrite(folder, error);
    throw new SetupError(`Another Doedle server is using the data folder ${folder}. ${advice}`);
  }
}
