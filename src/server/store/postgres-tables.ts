// Work on whole tables. A statement has 4 seconds, so each goes through a table a few pages at a time.

import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Tables } from "./migrations.ts";

/** The column in each table that holds nearly all of it. */
const BULK = { commits: "events", records: "body", ratings: "career" };
/** About what a row takes beside that: its header, its other columns and its entry in the index. */
const ROW_BYTES = 120;
/** Of 8 kB. A copy takes fewer, since it also reads the large values that are kept outside them. */
const PAGES = { measuring: 4096, copying: 64 };

async function* slicesOf(
  db: Kysely<Tables>,
  table: string,
  pages: number,
): AsyncGenerator<RawBuilder<boolean>> {
  const { rows } = await sql<{ all: string }>`select
    pg_relation_size(${table}::regclass) / current_setting('block_size')::int as all`.execute(db);
  for (let from = 0; from < Number(rows[0]?.all); from += pages)
    yield sql`ctid >= ${`(${from},0)`}::tid and ctid < ${`(${from + pages},0)`}::tid`;
}

/** A table's files do not shrink when rows are deleted, so the rows themselves are added up. */
export async function measurePostgres(db: Kysely<Tables>): Promise<number> {
  let bytes = 0;
  for (const [table, column] of Object.entries(BULK)) {
    for await (const slice of slicesOf(db, table, PAGES.measuring)) {
      const { rows } = await sql<{ size: string | null }>`select
        sum(pg_column_size(${sql.ref(column)}) + ${sql.lit(ROW_BYTES)}) as size
        from ${sql.table(table)} where ${slice}`.execute(db);
      bytes += Number(rows[0]?.size);
    }
  }
  return bytes;
}

/** Copies each table to one whose name begins with `prefix`, in the place of any earlier copy. */
export async function copyTables(
  db: Kysely<Tables>,
  schema: string,
  tables: readonly string[],
  prefix: string,
): Promise<void> {
  for (const table of tables) {
    const [source, copy] = [sql.id(schema, table), sql.id(schema, prefix + table)];
    await sql`drop table if exists ${copy}`.execute(db);
    await sql`create table ${copy} (like ${source})`.execute(db);
    for await (const slice of slicesOf(db, table, PAGES.copying))
      await sql`insert into ${copy} select * from ${source} where ${slice}`.execute(db);
  }
}
