import { pick } from "../../../../core/engine/random.ts";
import type { Language } from "../../../../core/languages/language.ts";
import { loadPhrases, type Phrase } from "../../../../core/words/files.ts";
import {
  isFinished,
  newWheel,
  originOf,
  type WheelGame,
} from "../../../kit/records/game-records.ts";
import { fillSlot, loadGame, loadSlot } from "../../../kit/records/games.ts";
import { readWordFile } from "../../../kit/words/word-files.ts";
import { isStringList } from "../../../storage/envelope.ts";
import { randomId } from "../../../storage/id.ts";
import { readLocal, writeLocal } from "../../../storage/local.ts";

export interface OpenWheel {
  readonly game: WheelGame;
  /** A language or a pack's id. Each has its own game, choice of categories and used phrases. */
  readonly source: string;
  readonly categories: readonly string[];
  /** Empty for all of them. */
  readonly chosen: readonly string[];
  /** Through a pack, counting this phrase. */
  readonly progress?: PackProgress;
}

export interface PackProgress {
  readonly number: number;
  readonly of: number;
}

export function chooseCategories(source: string, chosen: readonly string[]): void {
  writeLocal(`categories:${source}`, chosen);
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

/**
 * The game with this id, or the one in play for this language or pack, or else a new one. Null if
 * there is no phrase.
 */
export async function openWheel(
  packId: string | undefined,
  gameLanguage: Language,
  gameId?: string,
): Promise<OpenWheel | null> {
  const play = packId ? await import("../../../kit/words/pack-play.ts") : undefined;
  const pack = await play?.loadPack(packId ?? "");
  if (packId && !pack) return null;
  const language = pack?.language ?? gameLanguage;
  const source = packId ?? language;
  const isFirstVisit =
    !readLocal(`seen:${source}`, isStringList) && !readLocal(`categories:${source}`, isStringList);
  const phrases =
    pack && play ? play.phrasesOf(pack) : await loadPhrases(readWordFile, language, isFirstVisit);
  if (phrases.length === 0) return null;

  const categories = [...new Set(phrases.map(({ category }) => category))];
  const stored = readLocal(`categories:${source}`, isStringList) ?? [];
  const chosen = stored.filter((category) => categories.includes(category));
  const isChosen = ({ category }: Phrase): boolean => !chosen.length || chosen.includes(category);

  const kept = await loadSlot(`wheel:${source}`);
  const pool = phrases.filter(isChosen);
  const opened = (game: WheelGame): OpenWheel => {
    const seen = new Set(readLocal(`seen:${source}`, isStringList));
    const number = Math.max(1, pool.filter(({ text }) => seen.has(text)).length);
    return { game, source, categories, chosen, progress: pack && { number, of: pool.length } };
  };
  const named = gameId ? await loadGame(gameId) : undefined;
  if (named?.game === "wheel") return opened(named);
  if (kept?.game === "wheel" && !isFinished(kept)) {
    // A game that has not begun uses today's pack and categories, and its phrase was not played.
    const { phrase } = kept.setup;
    if (kept.events.length > 0 || (isChosen(phrase) && kept.createdAt > (pack?.updatedAt ?? 0)))
      return opened(kept);
    writeLocal(
      `seen:${source}`,
      readLocal(`seen:${source}`, isStringList)?.filter((text) => text !== phrase.text) ?? [],
    );
  }

  const id = randomId();
  const game = newWheel(id, originOf(pack), {
    language,
    phrase: drawPhrase(source, pool),
    seed: id,
  });
  fillSlot(`wheel:${source}`, game);
  return opened(game);
}
