import type { Random } from "../../base/random.ts";
import { type Refusal, refuse } from "../../base/refusal.ts";
import type { Game } from "../../game/game.ts";
import { defaultsOf, followsBook, type Settings } from "../../game/rules.ts";
import type { RunRules } from "../../game/run.ts";
import type { WordLists } from "../../words/files.ts";
import { languageOfPlay } from "../../words/keys.ts";
import type { Pack } from "../../words/pack.ts";
import { MAX_HOMEWORK_WORDS } from "./limits.ts";

export interface Assignment {
  readonly title: string;
  readonly settings: Partial<Settings>;
  /** Null for built-in words. */
  readonly pack: Omit<Pack, "name"> | null;
}

/** The settings that all pupils will play by, and their words. `lists` are of the settings' language. */
export function chooseWords(
  { homework: form }: Game,
  { title, settings: chosen, pack: given }: Assignment,
  lists: WordLists,
  random: Random,
): { settings: Settings; pack: Pack } | Refusal<"bad-request"> {
  if (!followsBook(form.rules, chosen)) return refuse("bad-request");
  const settings = { language: "en", ...defaultsOf(form.rules), ...chosen } as Settings;
  const words = given ?? {
    language: settings.language,
    entries: form.draw?.(settings, lists, random) ?? [],
  };
  return { settings, pack: { ...words, name: title } };
}

/** `words` is how many of the pack's entries the game can play. */
export function rulesOfTask(
  game: Game,
  { settings, pack }: { settings: Settings; pack: Pack },
  { words, fromPack }: { words: number; fromPack: boolean },
): RunRules | Refusal<"pack-empty" | "too-many-words"> {
  if (words === 0) return refuse("pack-empty");
  if (words > MAX_HOMEWORK_WORDS) return refuse("too-many-words");
  return { ...game.homework.resolve(settings, fromPack), words, language: languageOfPlay(pack) };
}
