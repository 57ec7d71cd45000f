import type { Game } from "../engine/game.ts";
import type { Random } from "../engine/random.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { defaultsOf, followsBook, type Settings } from "../engine/rules.ts";
import { discreetName } from "../words/clues.ts";
import type { WordLists } from "../words/files.ts";
import { languageOfPlay, type Pack } from "../words/pack.ts";
import { MAX_HOMEWORK_WORDS, type Task } from "./homework.ts";

export interface Assignment {
  readonly title: string;
  readonly settings: Partial<Settings>;
  /** Null for built-in words. */
  readonly pack: Omit<Pack, "name"> | null;
}

/** The rules that all pupils will play by, and their words. `lists` are of the settings' language. */
export function planTask(
  game: Game,
  { title, settings: chosen, pack: given }: Assignment,
  lists: WordLists,
  random: Random,
):
  | { task: Omit<Task, "teacherHash" | "createdAt">; pack: Pack }
  | Refusal<"bad-request" | "pack-empty" | "too-many-words"> {
  const form = game.homework;
  if (!followsBook(form.rules, chosen)) return refuse("bad-request");
  const settings = { language: "en", ...defaultsOf(form.rules), ...chosen } as Settings;
  const words = given ?? {
    language: settings.language,
    entries: form.draw(settings, lists, random),
  };
  const pack = { ...words, name: title };
  const { length } = game.prepare(pack);
  if (length === 0) return refuse("pack-empty");
  if (length > MAX_HOMEWORK_WORDS) return refuse("too-many-words");
  const alone = { words: length, countInMs: 0, suddenDeath: "none", waitForHost: true } as const;
  const rules = {
    ...form.resolve(settings, given !== null),
    ...alone,
    language: languageOfPlay(pack),
  };
  return { task: { title, shownTitle: discreetName(pack), game: game.id, settings, rules }, pack };
}
