import {
  type BoardCount,
  ROWS_FOR_BOARDS,
  type SoloRules,
} from "../../../../core/games/doedle/solo.ts";
import { type WordSource, wordSource } from "../../../../core/games/doedle/source.ts";
import { codeOf } from "../../../../core/languages/language.ts";
import { loadEasy } from "../../../../core/words/files.ts";
import {
  foldSolo,
  isFinished,
  isUntouched,
  originOf,
  type PlayedGame,
  type SoloGame,
} from "../../../kit/records/game-records.ts";
import { fillSlot, gamesInPlay, loadGame, loadSlot, slotOf } from "../../../kit/records/games.ts";
import { loadLexicons, readWordFile } from "../../../kit/words/word-files.ts";
import { randomId } from "../../../storage/id.ts";
import type { Settings } from "../../../storage/settings.ts";
import { newRun } from "./new-run.ts";

interface Wish {
  readonly pack: string | undefined;
  /** A stored game, finished or not. */
  readonly id: string | undefined;
  readonly boards: BoardCount;
}

/**
 * The run in play, or else a new one. A run keeps its rules and its language once its clock has
 * started. Null if the pack has nothing to play.
 */
export async function openRun(
  wish: Wish,
  settings: Settings,
): Promise<{ game: SoloGame; words: WordSource } | null> {
  const { pack: packId, boards } = wish;
  const play = packId ? await import("../../../kit/words/pack-play.ts") : undefined;
  const pack = await play?.loadPack(packId ?? "");
  const secrets = pack && play ? play.secretsOf(pack) : null;
  if (packId && !secrets?.length) return null;

  const minutes = pack ? settings.packMinutes : settings.minutes;
  const wanted: SoloRules = {
    language: pack?.language ?? settings.gameLanguage,
    length: secrets?.[0]?.word.length ?? settings.length,
    countdownMs: minutes ? minutes * 60_000 : null,
    words: secrets?.length ?? null,
    rows: ROWS_FOR_BOARDS[boards],
    ...(boards !== 1 && { boards }),
    hardMode: boards === 1 && settings.hardMode,
    easy: pack === undefined && settings.easy,
    skip: settings.skip,
    anyGuess: pack !== undefined && settings.anyGuess,
    showHints: pack !== undefined && settings.showHints,
  };
  const slot = slotOf({ game: "doedle", origin: originOf(pack), rules: wanted });
  const findKept = async (): Promise<SoloGame | undefined> => {
    const named = wish.id ? await loadGame(wish.id) : undefined;
    if (named?.game === "doedle") return named;
    const stored = await loadSlot(slot);
    const own = stored?.game === "doedle" && !isFinished(stored) ? stored : undefined;
    if (own && !isUntouched(own) && codeOf(own.rules.language) === codeOf(wanted.language))
      return own;
    const running = pack ? undefined : gamesInPlay().findLast((game) => isRunning(game, wanted));
    // A game that has not begun uses the pack and the settings as they are today.
    const isFresh = own && own.createdAt > (pack?.updatedAt ?? 0) && hasRules(own, wanted);
    return (running as SoloGame | undefined) ?? (isFresh ? own : undefined);
  };
  const { language, length, anyGuess, easy: isEasy } = (await findKept())?.rules ?? wanted;
  const lengths = anyGuess ? [] : (secrets?.map(({ word }) => word.length) ?? [length]);
  const lexicons = await loadLexicons(language, lengths);
  const easy = isEasy ? await loadEasy(readWordFile, language) : undefined;
  // A run may have begun during the download.
  const kept = await findKept();
  const rules = kept?.rules ?? wanted;
  if (rules.length !== length || rules.language !== language) return openRun(wish, settings);
  const words = wordSource({
    easy,
    lexicons,
    length,
    pack: secrets,
    history: [],
    random: Math.random,
  });
  if (kept) return { game: kept, words };
  const game = newRun(randomId(), originOf(pack), wanted, words);
  fillSlot(slot, game);
  return { game, words };
}

/** A run of built-in words that has begun, in any language. */
function isRunning(game: PlayedGame, { boards }: SoloRules): boolean {
  if (game.game !== "doedle" || game.origin.kind !== "free") return false;
  const { startedAt, end, rules } = foldSolo(game);
  return startedAt !== null && !end && rules.boards === boards;
}

function hasRules({ rules }: SoloGame, wanted: SoloRules): boolean {
  return Object.entries(wanted).every(([name, value]) => rules[name as keyof SoloRules] === value);
}
