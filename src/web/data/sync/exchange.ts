// Brings this browser and the server to the same data: it takes in all that other devices have sent,
// and then sends what has changed here.

import { isRefusal, refuse } from "../../../core/base/refusal.ts";
import { sum } from "../../../core/base/sums.ts";
import type { Api } from "../../../protocol/client.ts";
import type { Failure } from "../../../protocol/failure.ts";
import { lacksRoom } from "../../../protocol/failure.ts";
import type { Pulled, Pushed } from "../../../protocol/sync.ts";
import { BATCH, MAX_PUSH_BYTES } from "../../../protocol/sync.ts";
import type { ValueOf } from "../collections.ts";
import { COLLECTIONS } from "../collections.ts";
import { database } from "../database.ts";
import { randomId } from "../id.ts";
import { local, STORAGE_VERSION } from "../local.ts";
import { announcePacks } from "../packs.ts";
import { reloadSettings } from "../settings.ts";
import { accessTo, takeUpRuns } from "../transfer.ts";
import { inTurn } from "../turns.ts";
import type { Outgoing } from "./items.ts";
import { outgoing, takeItem } from "./items.ts";
import { isSynced, markChanges, marks } from "./marks.ts";

type Server = Pick<Api["me"], "pull" | "push">;
type State = ValueOf<"sync">;

const kept = local("sync");
/** A record by which IndexedDB is known to be the one that the state in localStorage goes with. */
const WITNESS = "witness";

/** A batch of this length found no room. None as long is sent until some may have been made. */
let refused: { length: number; failure: Failure; until: number } | null = null;
/** The server as a whole gets room again without any news of it. */
const RETRY_MS = 10 * 60_000;

async function startOver(): Promise<State> {
  const state = { by: randomId(), cursor: "", owesAll: true };
  await database("bases").put({ id: WITNESS, by: state.by, sequence: 0, print: "" });
  kept.put(state);
  return state;
}

/** Not if the person has signed out meanwhile, or another tab has started over. */
function advance(state: State, changes: Partial<State>): State {
  const next = { ...state, ...changes };
  if (kept.get()?.by === state.by) kept.put(next);
  return next;
}

/** False if not all of it could be stored. */
async function takePage({ commits }: Pulled, by: string): Promise<boolean> {
  const latest = new Map(
    commits.flatMap(({ sequence, items }) =>
      items.map((item) => [item.key, { item, sequence }] as const),
    ),
  );
  const outcomes = await inTurn(() =>
    Promise.all([...latest.values()].map(({ item, sequence }) => takeItem(item, sequence, by))),
  );
  if (outcomes.includes("new")) {
    takeUpRuns();
    reloadSettings();
  }
  return !outcomes.includes("unsaved");
}

async function pull(server: Server, from: State): Promise<State | Failure> {
  let [state, hasNews] = [from, false];
  try {
    for (;;) {
      const page = await server.pull({ cursor: state.cursor });
      if (isRefusal(page)) return page;
      // A page that was open during an upgrade must leave to the new app what it cannot read.
      if (page.commits.some(({ items }) => items.some(({ version }) => version > STORAGE_VERSION)))
        return refuse("bad-request");
      if (kept.get()?.by !== state.by) return refuse("not-saved");
      if (page.startsOver) state = await startOver();
      hasNews ||= page.commits.length > 0;
      if (!(await takePage(page, state.by))) return refuse("not-saved");
      if (page.cursor !== state.cursor) state = advance(state, { cursor: page.cursor });
      if (!page.hasMore) return state;
    }
  } finally {
    if (hasNews) {
      refused = null;
      announcePacks();
    }
  }
}

async function keysToSend({ owesAll }: State): Promise<string[]> {
  const keys = marks.entries().map(([key]) => key);
  for (const name of owesAll ? Object.keys(COLLECTIONS).filter(isSynced) : [])
    for (const [id] of await accessTo(name).entries()) keys.push(`${name}:${id}`);
  return [...new Set(keys)];
}

const lengthOf = ({ item }: Outgoing): number => item.value?.length ?? 0;

/** Deletions go first and by themselves, since they make room. What is largest holds up nothing. */
function inBatches(all: readonly Outgoing[]): Outgoing[][] {
  const batches: Outgoing[][] = [];
  let length = 0;
  for (const next of all.toSorted((a, b) => lengthOf(a) - lengthOf(b))) {
    const last = batches.at(-1);
    const fits =
      last &&
      last.length < BATCH.items &&
      length + lengthOf(next) <= BATCH.characters &&
      (length > 0 || lengthOf(next) === 0);
    length = (fits ? length : 0) + lengthOf(next);
    if (fits) last.push(next);
    else batches.push([next]);
  }
  return batches;
}

async function push(server: Server, from: State): Promise<Failure | "behind" | null> {
  let state = from;
  const owed = await Promise.all((await keysToSend(state)).map((key) => outgoing(key, state.by)));
  const batches = inBatches(owed.filter((each) => each !== null));
  for (const [at, batch] of batches.entries()) {
    const length = sum(batch.map(lengthOf));
    if (length === 0 || Date.now() > (refused?.until ?? 0)) refused = null;
    const sent = { cursor: state.cursor, items: batch.map(({ item }) => item) };
    const known: Failure | null = refused && length >= refused.length ? refused.failure : null;
    const fits = new Blob([JSON.stringify(sent)]).size <= MAX_PUSH_BYTES;
    const answer: Pushed | Failure =
      known ?? (fits ? await server.push(sent) : refuse("data-full"));
    if (isRefusal(answer) && lacksRoom(answer)) {
      const until = answer.refused === "data-full" ? Infinity : Date.now() + RETRY_MS;
      if (!known) refused = { length, failure: answer, until };
      // What is left gets marks, so that the next try need not go through everything.
      for (const { item } of batches.slice(at).flat())
        marks.put(marks.get(item.key) ?? { at: 0 }, item.key);
      advance(state, { owesAll: false });
    }
    if (isRefusal(answer)) return answer;
    if ("behind" in answer) return "behind";
    await Promise.all(batch.map(({ confirm }) => confirm(answer.sequence)));
    state = advance(state, { cursor: answer.cursor });
  }
  if (state.owesAll) advance(state, { owesAll: false });
  return null;
}

/** Null once both have the same. Without `mustPull` it asks for news only if a push finds some. */
export async function exchange(server: Server, mustPull: boolean): Promise<Failure | null> {
  markChanges();
  const known = kept.get();
  const isWhole = known && (await database("bases").get(WITNESS))?.by === known.by;
  const before = isWhole ? known : await startOver();
  const state = mustPull || !isWhole ? await pull(server, before) : before;
  if (isRefusal(state)) return state;
  const outcome = await push(server, state);
  return outcome === "behind" ? exchange(server, true) : outcome;
}
