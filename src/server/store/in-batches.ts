import { setImmediate } from "node:timers/promises";

const KEYS_IN_QUERY = 50;

/** Always as many, since SQLite keeps a statement for each form. It lets other work in between. */
export async function* inBatches(keys: readonly string[]): AsyncGenerator<string[]> {
  for (let at = 0; at < keys.length; at += KEYS_IN_QUERY) {
    yield Array.from({ length: KEYS_IN_QUERY }, (_, index) => keys[at + index] ?? "");
    await setImmediate();
  }
}

/** The rows of a query for each batch, all together. */
export async function selectAmong<Row>(
  keys: readonly string[],
  query: (some: string[]) => { execute(): Promise<Row[]> },
): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const some of inBatches(keys)) rows.push(...(await query(some).execute()));
  return rows;
}
