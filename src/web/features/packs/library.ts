import { signal } from "@preact/signals";
import type { Pack } from "../../../core/words/pack.ts";
import { exportJson } from "../../../packs/own-json.ts";
import { randomId } from "../../data/id.ts";
import { local } from "../../data/local.ts";
import { announcePacks, packs, type StoredPack, watchPacks } from "../../data/packs.ts";
import { inTurn } from "../../data/turns.ts";
import type { EditProblem } from "./edits.ts";

/** This browser's packs, newest first; null until they are loaded. */
export const library = signal<readonly StoredPack[] | null>(null);
/** Packs that storage would not take. They last until the page closes. */
export const unsavedIds = signal<readonly string[]>([]);

watchPacks(loadLibrary);

function show(all: readonly StoredPack[]): void {
  library.value = all.toSorted((one, other) => other.updatedAt - one.updatedAt);
}

function publish(id: string, pack: StoredPack | undefined, saved: boolean): void {
  const others = library.peek()?.filter((other) => other.id !== id) ?? [];
  show(pack ? [...others, pack] : others);
  unsavedIds.value = [...unsavedIds.peek().filter((other) => other !== id), ...(saved ? [] : [id])];
  announcePacks();
}

export function loadLibrary(): Promise<void> {
  return inTurn(async () => show(await packs.all()));
}

async function put(pack: StoredPack): Promise<void> {
  publish(pack.id, pack, await packs.put(pack));
}

/** A pack that is here already is not added twice. */
export function addPack(pack: Pack): Promise<void> {
  // Where no server has a copy, the browser is asked not to clear its storage.
  if (!local("sync").get()) void navigator.storage?.persist?.();
  return inTurn(async () => {
    const written = exportJson(pack);
    const same = (await packs.all()).find(
      (other) => other.name === pack.name && exportJson(other) === written,
    );
    await put(same ?? { ...pack, id: randomId(), updatedAt: Date.now() });
  });
}

/** Puts a deleted pack back, unless another tab already has. */
export function restorePack(pack: StoredPack): Promise<void> {
  return inTurn(async () => put((await packs.get(pack.id)) ?? pack));
}

/** Resolves to the pack as it was last stored, or to nothing if it could not be deleted. */
export function deletePack(id: string): Promise<StoredPack | undefined> {
  return inTurn(async () => {
    const pack = await packs.get(id);
    await packs.remove(id);
    if (await packs.get(id)) return undefined;
    publish(id, undefined, true);
    return pack;
  });
}

/**
 * Applies a change to the pack as it is stored now, not as this tab last saw it, so that what
 * another tab did stays. Resolves to the problem if there is one.
 */
export function changePack(
  id: string,
  change: (pack: Pack) => Partial<Pack> | EditProblem,
): Promise<EditProblem | null> {
  return inTurn(async () => {
    const pack = await packs.get(id);
    if (!pack) return { problem: "gone" } as const;
    const changes = change(pack);
    if ("problem" in changes) return changes;
    await put({ ...pack, ...changes, updatedAt: Date.now() });
    return null;
  });
}
