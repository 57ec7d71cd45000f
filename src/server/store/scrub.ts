import { statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Database } from "./libsql.ts";

const PAGES_AT_A_TIME = 200;

/*
 * `secure_delete` zeroes a row where it stands. But a deletion also makes SQLite move the rows around
 * it, and their old copies stay in the unallocated middle of a page. Only `vacuum` clears that, and it
 * would stop all writing for as long as it takes to copy the database. The layout of a page is in
 * https://www.sqlite.org/fileformat2.html#b_tree_pages.
 */

/** A page of rows begins with this byte. No other page does, in a database below 800 GB. */
const TABLE_LEAF = "0d";
const HEADER_BYTES = 8;

/** It lies between the pointers to the page's cells and the first of those cells. */
function unallocatedPartOf(page: Buffer): Buffer {
  const [cells, firstCellAt] = [page.readUInt16BE(3), page.readUInt16BE(5) || 65_536];
  return page.subarray(HEADER_BYTES + 2 * cells, firstCellAt);
}

/**
 * Leaves no copy of a deleted row in the database or its log. It reads every page, a few at a time.
 * False if another program was reading, and so the log could not be emptied.
 */
export async function scrub(
  database: Database,
  file: string,
  inTransaction: <Result>(work: () => Result) => Result,
): Promise<boolean> {
  const [count, read, write] = inTransaction(
    () =>
      [
        database.prepare("pragma page_count").raw(),
        database
          .prepare(`select pgno, data from json_each(?) cross join sqlite_dbpage on pgno = value
        where substr(data, 1, 1) = x'${TABLE_LEAF}'`)
          .raw(),
        database.prepare("update sqlite_dbpage set data = unhex(?) where pgno = ?"),
      ] as const,
  );
  const [[pages = 0] = []] = inTransaction(() => count.all() as number[][]);
  for (let first = 1; first <= pages; first += PAGES_AT_A_TIME) {
    const numbers = Array.from({ length: PAGES_AT_A_TIME }, (_, at) => first + at);
    inTransaction(() => {
      for (const [number, data] of read.all([JSON.stringify(numbers)]) as [number, Buffer][]) {
        const page = Buffer.from(data);
        const unallocated = unallocatedPartOf(page);
        if (unallocated.equals(Buffer.alloc(unallocated.length))) continue;
        unallocated.fill(0);
        write.run([page.toString("hex"), number]);
      }
    });
    await setImmediate();
  }
  database.exec("pragma wal_checkpoint(truncate)");
  return statSync(`${file}-wal`).size === 0;
}
