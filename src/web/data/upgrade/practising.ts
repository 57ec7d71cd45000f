import { stamp } from "../../../core/base/time.ts";
import { gameOf } from "../../../core/game/game.ts";
import type { Run } from "../../../core/game/played.ts";
import { GAMES } from "../../../core/games/list.ts";
import { sittingRules } from "../../../core/modes/practice.ts";
import { local } from "../local.ts";
import type { StoredPack } from "../packs.ts";

/** Earlier releases practised in Doedle. A word that was begun there becomes a sitting of its own. */
export function upgradeSitting(pack: StoredPack): void {
  const kept = local("practising").get(pack.id);
  if (!kept) return;
  const game = gameOf(GAMES, "doedle");
  // They set all of an entry's text, where today a comma or a slash parts its answers.
  const entries = pack.entries.filter(({ text }) => text === kept.text && !/[,/]/.test(text));
  const [[word], now] = [game.prepare({ ...pack, entries }), Date.now()];
  const start = stamp([{ type: "word-drawn", ...word }, { type: "clock-started" }], now);
  const run: Run = {
    id: pack.id,
    game: game.id,
    createdAt: now,
    origin: { kind: "pack", id: pack.id, name: pack.name },
    rules: { ...sittingRules(game, pack, {}), words: 1 },
    events: [...start, ...kept.events],
  };
  if (!word || local("sitting").put(run, pack.id)) local("practising").remove(pack.id);
}
