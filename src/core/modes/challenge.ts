import { seededRandom } from "../base/random.ts";
import type { ChallengeForm, Setup } from "../game/forms.ts";
import type { AnyBoard, WordSource } from "../game/game.ts";
import { gameOf } from "../game/game.ts";
import type { Played, Run } from "../game/played.ts";
import { isMatch } from "../game/played.ts";
import { isWon, type RunRules } from "../game/run.ts";
import type { Rival, Score } from "../game/schemas.ts";
import { GAMES } from "../games/list.ts";
import type { ReadWordFile } from "../words/files.ts";
import { inOrder, stateOf } from "./setup.ts";

/** All that a friend needs to play a finished run again. */
export interface Challenge extends Setup {
  readonly game: string;
  /** In the game's own form. */
  readonly ghost: unknown;
}

export type Winner = "you" | "ghost" | "draw";

/** How many more words of a pack go along, for a friend who gets further than the sender. */
const SPARE_WORDS = 20;

/** Of a game that is known to have challenges. */
export function challengeForm(game: string): ChallengeForm<RunRules, object, AnyBoard> {
  const { challenge } = gameOf(GAMES, game);
  if (!challenge) throw new Error(`"${game}" has no challenges.`);
  return challenge;
}

/** `pack` has the words of the pack that the run came from, if any. */
export function challengeOf(run: Run, pack: readonly object[]): Challenge {
  const [game, state, { rules }] = [gameOf(GAMES, run.game), stateOf(run), run];
  const source = game.source(rules, {}, pack, seededRandom(run.id));
  const all = [...state.words];
  while (all.length < state.words.length + SPARE_WORDS && all.length !== rules.words) {
    const spare = source.draw(all);
    if (!spare) break;
    all.push(spare);
  }
  const words = rules.showHints === false ? all.map((word) => ({ ...word, hint: undefined })) : all;
  return { game: game.id, rules, words, ghost: challengeForm(game.id).trace(state) };
}

/** The sender's words in their order, and after them fresh ones that are the same for all. */
export async function wordsOfChallenge(
  id: string,
  challenge: Challenge,
  read: ReadWordFile,
): Promise<WordSource> {
  const [game, { rules, words }] = [gameOf(GAMES, challenge.game), challenge];
  const lists = (await game.loadLists?.(read, rules, words)) ?? {};
  const fresh: WordSource["draw"] = (had) =>
    game.source(rules, lists, null, seededRandom(`${id}:${had.length}`)).draw(had);
  // Only a pack's run has a number of words, and it never draws a built-in one.
  return inOrder(game, challenge, lists, rules.words === null ? fresh : undefined);
}

/** It is counted as the rival's was. */
export function scoreAgainst(run: Run, rival: Rival): Score {
  const { trace, score } = challengeForm(run.game);
  return score(trace(stateOf(run)), rival.boards);
}

/** The first part of the score that differs decides. */
export function winnerOf(game: string, you: Score, ghost: Score): Winner {
  const leads = challengeForm(game).better.map(
    (sign, part) => sign * ((you[part] ?? 0) - (ghost[part] ?? 0)),
  );
  const lead = leads.find(Boolean);
  return lead ? (lead > 0 ? "you" : "ghost") : "draw";
}

/** Null unless it was a challenge. */
export function duelOf(played: Played): { rival: Rival; winner: Winner } | null {
  if (isMatch(played) || played.origin.kind !== "challenge" || !played.origin.rival) return null;
  const { rival } = played.origin;
  return { rival, winner: winnerOf(played.game, scoreAgainst(played, rival), rival.score) };
}

/** A match is won with a word and first place, and a challenge by beating its sender. */
export function hasWon(played: Played): boolean {
  if (isMatch(played)) return played.origin.place === 1 && played.origin.earned;
  const duel = duelOf(played);
  return duel ? duel.winner === "you" : isWon(stateOf(played));
}
