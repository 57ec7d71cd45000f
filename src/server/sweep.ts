import type { Services } from "./services.ts";

/**
 * A removal is one commit, and the deleting that follows from it. If that is cut short, a sweep
 * compares what is stored with what the commits say, and finishes it.
 */
interface Swept {
  readonly services: Services;
  needsSweep: boolean;
}

/** Runs some deleting. If it fails, the next sweep is due. */
export async function orSweep(shelf: Swept, wipe: () => Promise<void>): Promise<void> {
  await wipe().catch((error) => {
    shelf.services.log.warn({ err: error }, "a removal is left for the next sweep");
    shelf.needsSweep = true;
  });
}

export async function sweepIfDue<Shelf extends Swept>(
  shelf: Shelf,
  sweep: (shelf: Shelf) => Promise<void>,
): Promise<void> {
  if (!shelf.needsSweep) return;
  shelf.needsSweep = false;
  await orSweep(shelf, () => sweep(shelf));
}
