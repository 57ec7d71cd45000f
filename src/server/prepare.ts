import { setImmediate } from "node:timers/promises";
import type { Game } from "../core/game/game.ts";
import { discreetName } from "../core/words/clues.ts";
import type { Pack } from "../core/words/pack.ts";
import { BYTES_PER_CHARACTER } from "./cache.ts";

const ENTRIES_AT_A_TIME = 25;

export interface PreparedPack {
  /** The pack's name, or nothing if that gives a word away. */
  readonly shownName: string;
  /** By game. */
  readonly words: Readonly<Record<string, readonly object[]>>;
  readonly bytes: number;
}

async function* slicesOf(pack: Pack): AsyncGenerator<Pack> {
  for (let at = 0; at < pack.entries.length; at += ENTRIES_AT_A_TIME) {
    yield { ...pack, entries: pack.entries.slice(at, at + ENTRIES_AT_A_TIME) };
    await setImmediate();
  }
}

/** Masking the clues of a large pack takes seconds, so the rooms get their turn in between. */
export async function preparePack(games: readonly Game[], pack: Pack): Promise<PreparedPack> {
  let shownName = pack.name;
  for await (const slice of slicesOf(pack)) shownName &&= discreetName(slice);
  const distinct = new Map(games.map((game) => [game, new Map<string, object>()]));
  let characters = 0;
  for await (const slice of slicesOf({ ...pack, name: shownName })) {
    for (const [game, words] of distinct) {
      const prepared = game.prepare(slice);
      for (const word of prepared) words.set(game.identify(word, pack.language), word);
      characters += JSON.stringify(prepared).length;
    }
  }
  const words = [...distinct].map(([{ id }, each]) => [id, [...each.values()]]);
  return { shownName, words: Object.fromEntries(words), bytes: BYTES_PER_CHARACTER * characters };
}
