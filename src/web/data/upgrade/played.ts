import type { Stored } from "../../../core/base/stored.ts";
import type { Setup } from "../../../core/game/forms.ts";
import { gameOf } from "../../../core/game/game.ts";
import type { RunRules } from "../../../core/game/run.ts";
import { countSolved, foldRun, isOpenBoard } from "../../../core/game/run.ts";
import { GAMES } from "../../../core/games/list.ts";

// The games of browser storage, exports and challenge links, versions 1 and 2. Version 1 kept these rules as
// constants, so they must never change.
const [SOLO_ROWS, MATCH_ROWS, LIVES] = [5, 10, 5];

function upgradeDoedleRules(rules: Stored): Stored {
  return { rows: SOLO_ROWS, ...rules };
}

/** Wheel had one `setup` in the place of its rules and its word. */
function upgradeWheelSetup({
  language,
  phrase,
  seed,
  lives = LIVES,
}: Stored): Setup<RunRules & { lives: number }> {
  return { rules: { language, words: 1, countdownMs: null, lives }, words: [{ ...phrase, seed }] };
}

function upgradeWheel({ setup, events: moves, ...game }: Stored): Stored {
  const { rules: own, words } = upgradeWheelSetup(setup);
  const rules = game.origin.kind === "daily" ? { ...own, solving: false } : own;
  const [first, last] = [moves[0], moves.at(-1)];
  const events = [
    { type: "word-drawn", ...words[0], at: game.createdAt },
    ...(first ? [{ type: "clock-started", at: first.at }] : []),
    ...moves,
  ];
  const isOver = !foldRun(gameOf(GAMES, "wheel"), { rules, events }).boards.some(isOpenBoard);
  const ended = isOver ? [{ type: "ended", cause: "words", at: last.at }] : [];
  return { ...game, rules, events: [...events, ...ended] };
}

function upgradeMatch(match: Stored): Stored {
  const { id, createdAt, fromPack, place, players, points, boards, language } = match;
  const earned = match.earned ?? countSolved(boards ?? []) > 0;
  const kept = {
    id,
    createdAt,
    origin: { kind: "match", fromPack, earned, place, players, points },
  };
  if (match.game === "wheel-match") {
    const rules = { language, words: null, countdownMs: null };
    return { ...kept, game: "wheel", rules, boards: match.phrases };
  }
  const { format, wordMs, quota, ...rules } = match.rules;
  return { ...kept, game: "doedle", rules: { rows: MATCH_ROWS, ...rules }, boards };
}

/** It throws on some kinds of damage, and passes others on. */
export function upgradePlayed(game: Stored): Stored {
  if (game.game === "doedle") return { ...game, rules: upgradeDoedleRules(game.rules) };
  return game.game === "wheel" ? upgradeWheel(game) : upgradeMatch(game);
}

/** What a challenge link of version 1 or 2 holds. */
export function upgradeChallenge(sent: Stored): Stored {
  const { game, rules, setup, solving, won, ghost } = sent;
  if (game === "wheel")
    return { game, ...upgradeWheelSetup(setup), ghost: { solving, won, turns: ghost } };
  return game === "doedle" ? { ...sent, rules: upgradeDoedleRules(rules) } : sent;
}
