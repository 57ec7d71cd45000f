import type { SoloRules } from "../../core/doedle/solo.ts";
import { suitsDoedle } from "../../core/words/pack.ts";
import { type WordSource, wordSource } from "../../core/words/source.ts";
import { foldSolo, type SoloGame } from "../storage/game-records.ts";
import { fillSlot, loadSlot } from "../storage/games.ts";
import { randomId } from "../storage/id.ts";
import { originOf, packs } from "../storage/packs.ts";
import type { Settings } from "../storage/settings.ts";
import { loadLexicons } from "../words/word-files.ts";
import { newRun } from "./new-run.ts";

/**
 * The run in play for this language or pack, or else a new one. A run keeps its rules once its
 * clock has started. Null if the pack has nothing to play.
 */
export async function openRun(
  packId: string | undefined,
  settings: Settings,
): Promise<{ game: SoloGame; words: WordSource } | null> {
  const pack = packId ? await packs.get(packId) : undefined;
  const language = pack?.language ?? settings.gameLanguage;
  const entries = pack?.entries.filter((entry) => suitsDoedle(entry, language)) ?? [];
  if (packId && entries.length === 0) return null;

  const wanted: SoloRules = {
    language,
    length: entries[0]?.text.length ?? settings.length,
    countdownMs: settings.minutes ? settings.minutes * 60_000 : null,
    words: pack ? entries.length : null,
    hardMode: settings.hardMode,
    anyGuess: pack !== undefined && settings.anyGuess,
    showHints: pack !== undefined && settings.showHints,
  };
  const slot = `doedle:${packId ?? language}`;
  const findKept = async (): Promise<SoloGame | undefined> => {
    const stored = await loadSlot(slot);
    return stored?.game === "doedle" && isStillWanted(stored, wanted) ? stored : undefined;
  };
  const { length } = (await findKept())?.rules ?? wanted;
  const lexicons = await loadLexicons(language, [
    length,
    ...entries.map(({ text }) => text.length),
  ]);
  // A run may have begun during the download.
  const kept = await findKept();
  if ((kept?.rules ?? wanted).length !== length) return openRun(packId, settings);
  const words = wordSource({ lexicons, length, entries, history: [], random: Math.random });
  if (kept) return { game: kept, words };
  const game = newRun(randomId(), originOf(pack), wanted, words);
  fillSlot(slot, game);
  return { game, words };
}

function isStillWanted(game: SoloGame, wanted: SoloRules): boolean {
  const { end, startedAt, rules } = foldSolo(game);
  if (end || rules.language !== wanted.language) return false;
  return startedAt !== null || JSON.stringify(rules) === JSON.stringify(wanted);
}
