import type { Game } from "../engine/game.ts";
import type { MatchRules } from "../engine/match.ts";
import type { Random } from "../engine/random.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { defaultsOf, followsBook, type Settings } from "../engine/rules.ts";
import type { WordLists } from "../words/files.ts";
import { languageOfPlay, type Pack } from "../words/pack.ts";
import { MAX_HOMEWORK_WORDS } from "./homework.ts";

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
    entries: form.draw(settings, lists, random),
  };
  return { settings, pack: { ...words, name: title } };
}

/** `words` is how many of the pack's entries the game can play. */
export function rulesOfTask(
  game: Game,
  { settings, pack }: { settings: Settings; pack: Pack },
  { words, fromPack }: { words: number; fromPack: boolean },
): MatchRules | Refusal<"pack-empty" | "too-many-words"> {
  if (words === 0) return refuse("pack-empty");
  if (words > MAX_HOMEWORK_WORDS) return refuse("too-many-words");
  const alone = { words, countInMs: 0, suddenDeath: "none", waitForHost: true } as const;
  return { ...game.homework.resolve(settings, fromPack), ...alone, language: languageOfPlay(pack) };
}
