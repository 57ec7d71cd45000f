import { isString } from "./envelope.ts";
import {
  type Game,
  isFinished,
  isGame,
  isUntouched,
  languageOf,
  type SoloGame,
  type WheelGame,
} from "./game-records.ts";
import { localKeys, readLocal, removeLocal, watchLocal, writeLocal } from "./local.ts";
import { openShelf } from "./shelf.ts";

/**
 * A game in play is in localStorage, whose writes are done before the next line runs, so no reload
 * can lose a move. Finished games move to IndexedDB, which has room for years of them.
 */
export const finishedGames = openShelf("games", isGame);

const IN_PLAY = "game:";

export function saveGame(game: Game): void {
  writeLocal(IN_PLAY + game.id, game);
  if (!isFinished(game)) return;
  void finishedGames.put(game).then((saved) => saved && removeLocal(IN_PLAY + game.id));
}

export async function loadGame(id: string): Promise<Game | undefined> {
  const inPlay = readLocal(IN_PLAY + id, isGame);
  return (await finishedGames.get(id)) ?? inPlay;
}

/** Finished and unfinished, oldest first. */
export async function allGames(): Promise<Game[]> {
  const inPlay = localKeys(IN_PLAY).flatMap((key) => readLocal(key, isGame) ?? []);
  const games = new Map([...inPlay, ...(await finishedGames.all())].map((game) => [game.id, game]));
  return [...games.values()].sort((a, b) => a.createdAt - b.createdAt);
}

/** Events are only ever added, so of two copies of a game the longer one is the newer. */
export function newerCopy<Played extends SoloGame | WheelGame>(
  game: Played,
  other: Game | undefined = readLocal(IN_PLAY + game.id, isGame),
): Played {
  const newer = other?.game === game.game && other.events.length > game.events.length;
  return newer ? (other as Played) : game;
}

export function watchGame(id: string, onChange: () => void): () => void {
  return watchLocal(IN_PLAY + id, onChange);
}

/** A slot names the game that a page returns to, such as "wheel:en". */
export async function loadSlot(slot: string): Promise<Game | undefined> {
  const id = readLocal(`slot:${slot}`, isString);
  return id === undefined ? undefined : loadGame(id);
}

/** The game that was there is dropped only if nothing had been played in it. */
export function fillSlot(slot: string, game: Game): void {
  const before = IN_PLAY + readLocal(`slot:${slot}`, isString);
  const old = readLocal(before, isGame);
  if (old && isUntouched(old)) removeLocal(before);
  saveGame(game);
  writeLocal(`slot:${slot}`, game.id);
}

/** Two tabs may each have set up a game for one slot. The one that gets played is returned to. */
export function claimSlot(game: SoloGame | WheelGame): void {
  const { origin } = game;
  if (origin.kind === "pack") writeLocal(`slot:${game.game}:${origin.id}`, game.id);
  else if (origin.kind === "free") writeLocal(`slot:${game.game}:${languageOf(game)}`, game.id);
}
