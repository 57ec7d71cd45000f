import { signal } from "@preact/signals";
import { isDue } from "../../../core/engine/time.ts";
import { nextDeadline } from "../../../core/games/doedle/solo.ts";
import { isString } from "../../storage/envelope.ts";
import { localKeys, readLocal, removeLocal, watchLocal, writeLocal } from "../../storage/local.ts";
import { openShelf } from "../../storage/shelf.ts";
import {
  foldSolo,
  isFinished,
  isGame,
  isUntouched,
  type PlayedGame,
  type SoloGame,
  type WheelGame,
} from "./game-records.ts";

/**
 * A game in play is in localStorage, whose writes are done before the next line runs, so no reload
 * can lose a move. Finished games move to IndexedDB, which has room for years of them.
 */
export const finishedGames = openShelf("games", isGame);

const IN_PLAY = "game:";

/** The game that this page finished last. */
export const lastFinished = signal<PlayedGame | null>(null);

export function saveGame(game: PlayedGame): void {
  writeLocal(IN_PLAY + game.id, game);
  if (!isFinished(game)) return;
  lastFinished.value = game;
  void finishedGames.put(game).then((saved) => saved && removeLocal(IN_PLAY + game.id));
}

export async function loadGame(id: string): Promise<PlayedGame | undefined> {
  const inPlay = readLocal(IN_PLAY + id, isGame);
  return (await finishedGames.get(id)) ?? inPlay;
}

export function gamesInPlay(): PlayedGame[] {
  return localKeys(IN_PLAY).flatMap((key) => readLocal(key, isGame) ?? []);
}

/** A run whose countdown ran out while no page showed it has ended all the same. */
function settle(game: PlayedGame): PlayedGame {
  if (game.game !== "doedle") return game;
  const at = nextDeadline(foldSolo(game));
  if (at === null || !isDue(at, Date.now())) return game;
  const ended: SoloGame = {
    ...game,
    events: [...game.events, { type: "ended", cause: "time", at }],
  };
  saveGame(ended);
  return ended;
}

/** Finished and unfinished, oldest first. */
export async function allGames(): Promise<PlayedGame[]> {
  const inPlay = gamesInPlay().map(settle);
  const games = new Map([...inPlay, ...(await finishedGames.all())].map((game) => [game.id, game]));
  return [...games.values()].sort((a, b) => a.createdAt - b.createdAt);
}

/** Events are only ever added, so of two copies of a game the longer one is the newer. */
export function newerCopy<Played extends SoloGame | WheelGame>(
  game: Played,
  other: PlayedGame | undefined = readLocal(IN_PLAY + game.id, isGame),
): Played {
  const newer = other?.game === game.game && other.events.length > game.events.length;
  return newer ? (other as Played) : game;
}

export function watchGame(id: string, onChange: () => void): () => void {
  return watchLocal(IN_PLAY + id, onChange);
}

/** A slot names the game that a page returns to, such as "wheel:en". */
export async function loadSlot(slot: string): Promise<PlayedGame | undefined> {
  const id = readLocal(`slot:${slot}`, isString);
  return id === undefined ? undefined : loadGame(id);
}

/** The game that was there is dropped only if nothing had been played in it. */
export function fillSlot(slot: string, game: PlayedGame): void {
  const before = IN_PLAY + readLocal(`slot:${slot}`, isString);
  const old = readLocal(before, isGame);
  if (old && isUntouched(old)) removeLocal(before);
  saveGame(game);
  writeLocal(`slot:${slot}`, game.id);
}

type Slotted = Pick<SoloGame, "game" | "origin" | "rules"> | WheelGame;

export function slotOf(game: Slotted): string {
  const { language, boards }: Pick<SoloGame["rules"], "language" | "boards"> =
    game.game === "wheel" ? game.setup : game.rules;
  const source = game.origin.kind === "pack" ? game.origin.id : language;
  return `${game.game}:${source}${boards ? `:${boards}` : ""}`;
}

/** Two tabs may each have set up a game for one slot. The one that gets played is returned to. */
export function claimSlot(game: SoloGame | WheelGame): void {
  if (["pack", "free"].includes(game.origin.kind)) writeLocal(`slot:${slotOf(game)}`, game.id);
}
