// A person's data as the server sees it, for tests that have no browser.

import type { Api } from "../../src/protocol/client.ts";
import type { Pulled, SyncItem } from "../../src/protocol/sync.ts";

type Server = Pick<Api["me"], "pull" | "push">;

export function itemOf(key: string, value: string | null): SyncItem {
  return { key, value, version: 3, at: 0, by: "test" };
}

async function pullFromStart(me: Server) {
  const items: SyncItem[] = [];
  for (let cursor = ""; ; ) {
    const page = (await me.pull({ cursor })) as Pulled;
    items.push(...page.commits.flatMap((commit) => commit.items));
    cursor = page.cursor;
    if (!page.hasMore) return { items, cursor };
  }
}

/** Each value by its key. */
export async function pullAll(me: Server) {
  return Object.fromEntries((await pullFromStart(me)).items.map(({ key, value }) => [key, value]));
}

export async function pushNext(me: Server, items: SyncItem[]) {
  return me.push({ cursor: (await pullFromStart(me)).cursor, items });
}
