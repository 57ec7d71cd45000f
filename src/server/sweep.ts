import { setImmediate } from "node:timers/promises";
import { groupBy } from "../core/base/group.ts";
import type { Services } from "./services.ts";
import type { Store } from "./store/store.ts";

/**
 * A removal is one commit, and the deleting that follows from it. If that is cut short, a sweep
 * compares what is stored with what the commits say, and finishes it.
 */
interface Swept {
  readonly services: Services;
  needsSweep: boolean;
}

/** Runs some deleting. If it fails, the next sweep is due. */
export async function orSweep(streams: Swept, wipe: () => Promise<void>): Promise<void> {
  await wipe().catch((error) => {
    streams.services.log.warn({ err: error }, "a removal is left for the next sweep");
    streams.needsSweep = true;
  });
}

export async function sweepIfDue<Streams extends Swept>(
  streams: Streams,
  sweep: (streams: Streams) => Promise<void>,
): Promise<void> {
  if (!streams.needsSweep) return;
  streams.needsSweep = false;
  await orSweep(streams, () => sweep(streams));
}

/**
 * Visits each code that has an owner's stream, such as a league's, or streams that belong to one,
 * such as its cards. Those are listed first, so none is newer than what a visit reads of its owner.
 */
export async function forEachCode(
  store: Store,
  kinds: { readonly owner: string; readonly parts?: string },
  visit: (code: string, parts: readonly string[]) => Promise<void>,
): Promise<void> {
  const codeOf = (key: string): string => key.split(":")[1] ?? "";
  const parts = groupBy(
    kinds.parts ? await store.inventory.keys({ prefix: kinds.parts }) : [],
    codeOf,
  );
  const owners = (await store.inventory.keys({ prefix: kinds.owner })).map(codeOf);
  for (const code of new Set([...owners, ...parts.keys()])) {
    await visit(code, parts.get(code) ?? []);
    await setImmediate();
  }
}
