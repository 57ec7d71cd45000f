import { discreetName } from "../../../core/words/clues.ts";
import { languageOfPlay, type Pack } from "../../../core/words/pack.ts";
import { packs, type StoredPack } from "../../storage/packs.ts";

export { secretsOf } from "../../../core/games/doedle/secret.ts";
export { phrasesOf } from "../../../core/games/wheel/phrases.ts";

/** A pack with more categories than this is offered only whole. */
export const MAX_PARTS = 60;

/** Stands in the place of a pack's id for one of its categories. */
export function partId(id: string, category: string): string {
  return category ? `${id}/${category}` : id;
}

export function categoriesOf({ entries }: Pick<Pack, "entries">): string[] {
  return [...new Set(entries.flatMap(({ category }) => category ?? []))];
}

/** A pack, or one category of it, as a pack of its own. */
export function partOf(pack: StoredPack, category: string): StoredPack {
  if (!category) return pack;
  const entries = pack.entries.filter((entry) => entry.category === category);
  return { ...pack, id: partId(pack.id, category), name: `${pack.name} · ${category}`, entries };
}

export async function loadPart(id: string): Promise<StoredPack | undefined> {
  const [packId = "", ...category] = id.split("/");
  const pack = await packs.get(packId);
  return pack && partOf(pack, category.join("/"));
}

/** As a game needs it: with its keys, and under a name that gives nothing away. */
export async function loadPack(id: string): Promise<StoredPack | undefined> {
  const pack = await loadPart(id);
  return pack && { ...pack, name: discreetName(pack), language: languageOfPlay(pack) };
}
