import type { Game } from "../game/game.ts";
import type { MatchForms } from "../match/form.ts";
import { doedle } from "./doedle/game.ts";
import { doedleMatch } from "./doedle/match/form.ts";
import { spell } from "./spell/game.ts";
import { spellMatch } from "./spell/match/form.ts";
import { wheel } from "./wheel/game.ts";
import { wheelMatch } from "./wheel/match/form.ts";

/** Every game. Where nothing else chooses one, it is the first. */
export const GAMES: readonly [Game, ...Game[]] = [doedle, wheel, spell];

/** Practice and homework from a pack play this one, unless another is chosen. */
export const LEARNING_GAME: Game = spell;

/** Those that a room can play. A new room starts with the first. */
export const MATCHES: MatchForms = [doedleMatch, wheelMatch, spellMatch];
