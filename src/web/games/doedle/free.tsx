import { boardCountOf, doedlePlay, rulesForBoards } from "../../../core/games/doedle/play.ts";
import type { DoedleRunRules, Secret } from "../../../core/games/doedle/schemas.ts";
import { doedleSource, loadDoedleLists } from "../../../core/games/doedle/source.ts";
import { readWordFile } from "../../data/word-files.ts";
import type { FreePlay } from "../../run/play-props.ts";
import { deferred } from "../../ui/deferred.tsx";
import { doedlePlayable } from "./play/Play.tsx";

export const free: FreePlay<DoedleRunRules, Secret> = {
  ...doedlePlayable,
  form: doedlePlay,
  keepsLanguage: true,
  Options: deferred(async () => (await import("./play/Options.tsx")).FreeOptions),

  rules(own, pack, query) {
    const minutes = pack ? own.packMinutes : own.minutes;
    return {
      language: pack?.language ?? own.gameLanguage,
      length: pack?.words[0]?.word.length ?? own.length,
      countdownMs: minutes ? minutes * 60_000 : null,
      words: pack?.words.length ?? null,
      ...rulesForBoards(pack ? 1 : boardCountOf(query.boards), own.hardMode),
      easy: !pack && own.easy,
      skip: own.skip,
      anyGuess: pack !== undefined && own.anyGuess,
      showHints: pack !== undefined && own.showHints,
    };
  },

  async supply(rules, pack) {
    const words = pack?.words ?? null;
    return doedleSource(
      rules,
      await loadDoedleLists(readWordFile, rules, words),
      words,
      Math.random,
    );
  },
};
