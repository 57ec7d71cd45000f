import type { Language } from "../../core/letters.ts";
import { pick } from "../../core/random.ts";
import { loadPhrases, type Phrase } from "../../core/words/files.ts";
import { suitsWheel } from "../../core/words/pack.ts";
import { isStringList } from "../storage/envelope.ts";
import { isFinished, newWheel, type WheelGame } from "../storage/game-records.ts";
import { fillSlot, loadSlot } from "../storage/games.ts";
import { randomId } from "../storage/id.ts";
import { readLocal, writeLocal } from "../storage/local.ts";
import { originOf, packs, type StoredPack } from "../storage/packs.ts";
import { readWordFile } from "../words/word-files.ts";

export interface OpenWheel {
  readonly game: WheelGame;
  /** A language or a pack's id. Each has its own game, choice of categories and used phrases. */
  readonly source: string;
  readonly categories: readonly string[];
  /** Empty for all of them. */
  readonly chosen: readonly string[];
}

export function chooseCategories(source: string, chosen: readonly string[]): void {
  writeLocal(`categories:${source}`, chosen);
}

function phrasesOf({ entries, name }: StoredPack): Phrase[] {
  return entries.filter(suitsWheel).map(({ text, category = name, hint }) => ({
    text,
    category,
    hint,
  }));
}

/** No phrase comes up again until all of the pool have. */
function drawPhrase(source: string, pool: readonly Phrase[]): Phrase {
  const seen = new Set(readLocal(`seen:${source}`, isStringList));
  const last = [...seen].at(-1);
  if (pool.every(({ text }) => seen.has(text))) for (const { text } of pool) seen.delete(text);
  const fresh = pool.filter(({ text }) => !seen.has(text) && text !== last);
  const phrase = pick(fresh.length > 0 ? fresh : pool, Math.random);
  writeLocal(`seen:${source}`, [...seen, phrase.text]);
  return phrase;
}

/** The game in play for this language or pack, or else a new one. Null if there is no phrase. */
export async function openWheel(
  packId: string | undefined,
  gameLanguage: Language,
): Promise<OpenWheel | null> {
  const pack = packId ? await packs.get(packId) : undefined;
  if (packId && !pack) return null;
  const language = pack?.language ?? gameLanguage;
  const phrases = pack ? phrasesOf(pack) : await loadPhrases(readWordFile, language);
  if (phrases.length === 0) return null;

  const source = packId ?? language;
  const categories = [...new Set(phrases.map(({ category }) => category))];
  const stored = readLocal(`categories:${source}`, isStringList) ?? [];
  const chosen = stored.filter((category) => categories.includes(category));
  const isChosen = ({ category }: Phrase): boolean => !chosen.length || chosen.includes(category);

  const kept = await loadSlot(`wheel:${source}`);
  const wanted = kept?.game === "wheel" && (kept.events.length > 0 || isChosen(kept.setup.phrase));
  if (wanted && !isFinished(kept)) return { game: kept, source, categories, chosen };

  const id = randomId();
  const setup = { language, phrase: drawPhrase(source, phrases.filter(isChosen)), seed: id };
  const game = newWheel(id, originOf(pack), setup);
  fillSlot(`wheel:${source}`, game);
  return { game, source, categories, chosen };
}
