import type { Game } from "../../core/game/game.ts";
import type { Settings } from "../../core/game/rules.ts";
import { GAMES, LEARNING_GAME } from "../../core/games/list.ts";
import { splitPartId } from "./pack-play.ts";
import { changeSettings, settings } from "./settings.ts";

/** What was last chosen for a pack holds for each of its categories too. */
export function rulesOfPack(id: string): Partial<Settings> {
  return settings.value.packRules[splitPartId(id).packId] ?? {};
}

export function changeRulesOfPack(id: string, changes: Partial<Settings>): void {
  const changed = { [splitPartId(id).packId]: { ...rulesOfPack(id), ...changes } };
  changeSettings({ packRules: { ...settings.value.packRules, ...changed } });
}

export function practiceGameOf(id: string): Game {
  const chosen = rulesOfPack(id).game;
  return GAMES.find((game) => game.practice && game.id === chosen) ?? LEARNING_GAME;
}
