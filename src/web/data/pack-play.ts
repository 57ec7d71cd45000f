import { gameOf } from "../../core/game/game.ts";
import { GAMES } from "../../core/games/list.ts";
import { discreetName } from "../../core/words/clues.ts";
import { languageOfPlay } from "../../core/words/keys.ts";
import { categoriesOfEntry, type Pack, withCategories } from "../../core/words/pack.ts";
import { packs, type StoredPack } from "./packs.ts";

export type PackWords<Word = object> = StoredPack & { readonly words: readonly Word[] };

/** A pack with more categories than this is offered only whole. */
export const MAX_PARTS = 60;

/** Stands in the place of a pack's id for one of its categories. */
export function partId(id: string, category: string): string {
  return category ? `${id}/${category}` : id;
}

export function splitPartId(id: string): { packId: string; category: string } {
  const [packId = "", ...category] = id.split("/");
  return { packId, category: category.join("/") };
}

export function categoriesOf({ entries }: Pick<Pack, "entries">): string[] {
  return [...new Set(entries.flatMap(categoriesOfEntry))];
}

export function entriesIn(entries: Pack["entries"], category: string): Pack["entries"] {
  return entries
    .filter((entry) => categoriesOfEntry(entry).includes(category))
    .map((entry) => withCategories(entry, [category]));
}

/** A pack, or one category of it, as a pack of its own. */
export function partOf(pack: StoredPack, category: string): StoredPack {
  if (!category) return pack;
  const entries = entriesIn(pack.entries, category);
  return { ...pack, id: partId(pack.id, category), name: `${pack.name} · ${category}`, entries };
}

export async function loadPart(id: string): Promise<StoredPack | undefined> {
  const { packId, category } = splitPartId(id);
  const pack = await packs.get(packId);
  return pack && partOf(pack, category);
}

/** As a game needs it: with its keys, and under a name that gives nothing away. */
export async function loadPack(id: string): Promise<StoredPack | undefined> {
  const pack = await loadPart(id);
  return pack && { ...pack, name: discreetName(pack), language: languageOfPlay(pack) };
}

/** A pack with the words that a game makes of it. Undefined if it is gone, or none suits. */
export async function loadPackWords(game: string, id: string): Promise<PackWords | undefined> {
  const pack = await loadPack(id);
  const words = pack ? gameOf(GAMES, game).prepare(pack) : [];
  return pack && words.length > 0 ? { ...pack, words } : undefined;
}
