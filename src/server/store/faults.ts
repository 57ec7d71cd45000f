/** A write that failed in such a way that it may have been stored all the same. */
export class InDoubt extends Error {
  constructor(cause: Error) {
    super(cause.message, { cause });
  }
}

/** SQLite has found its file damaged. */
export class Damaged extends Error {}

export const HOW_TO_RESTORE =
  "Put a backup in its place with `doedle restore FILE`, or start afresh with another --data.";
