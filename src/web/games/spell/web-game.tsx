import { spell } from "../../../core/games/spell/game.ts";
import type { WebGame } from "../../run/web-game.ts";
import { deferred } from "../../ui/deferred.tsx";
import { spellPlayable } from "./play/Play.tsx";
import { spellMatches, spellRuns } from "./scoring.ts";

export const spellOnWeb: WebGame = {
  ...spellPlayable,
  form: spell,
  packUnit: "entries",
  PackOptions: deferred(async () => (await import("./play/Options.tsx")).PackOptions),
  Study: deferred(async () => (await import("./play/Study.tsx")).Study),
  Tries: deferred(async () => (await import("./board/Words.tsx")).WrongTries, { quietly: true }),
  runs: spellRuns,
  matches: spellMatches,
  review: () => null,
};
