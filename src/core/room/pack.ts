import type { MatchForms } from "../match/form.ts";
import { discreetName } from "../words/clues.ts";
import { languageOfPlay } from "../words/keys.ts";
import type { Pack } from "../words/pack.ts";
import type { RoomContext, RoomPack } from "./state.ts";

/** A pack as a host sends it. By `source`, their browser knows which of its packs it is, and how old. */
export interface SentPack extends Pack {
  readonly source?: string;
}

/** What each game makes of a pack. */
export function preparePack(games: MatchForms, pack: Pack): RoomContext["pack"] {
  return Object.fromEntries(games.map((game) => [game.id, game.alone.prepare(pack)]));
}

/** What a room's events say of a pack. Every guest is sent its name. */
export function describePack(
  pack: SentPack,
  prepared: RoomContext["pack"],
  id: string,
  name: string = discreetName(pack),
): RoomPack {
  const sizes = Object.entries(prepared).map(([game, { length }]) => [game, length]);
  const language = languageOfPlay(pack);
  return {
    id,
    source: pack.source,
    name,
    language,
    sizes: Object.fromEntries(sizes),
  };
}
