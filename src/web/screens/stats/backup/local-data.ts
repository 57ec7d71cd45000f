import { decks } from "../../../kit/practice/decks.ts";
import { isFinished, isUntouched, type PlayedGame } from "../../../kit/records/game-records.ts";
import { allGames, fillSlot, finishedGames, saveGame } from "../../../kit/records/games.ts";
import { isString, isStringList } from "../../../storage/envelope.ts";
import { hasUnsaved, localKeys, readLocal, writeLocal } from "../../../storage/local.ts";
import { packs } from "../../../storage/packs.ts";
import {
  changedSettings,
  changeSettings,
  isSettingChanges,
  settings,
} from "../../../storage/settings.ts";
import { damagedRecords, setAside } from "./damaged.ts";
import type { Reading } from "./file.ts";
import { type Merge, merge } from "./merge.ts";
import type { LocalData } from "./records.ts";

export interface ImportReport extends Merge {
  readonly unreadable: number;
  /** False if storage is full or blocked, so that some of it lasts only until the page closes. */
  readonly saved: boolean;
}

const namesAfter = (start: string): string[] =>
  localKeys(start).map((key) => key.slice(start.length));

/** Everything but the seats in rooms, and games that were dealt but never begun. */
export async function collect(): Promise<LocalData> {
  const sources = new Set([...namesAfter("categories:"), ...namesAfter("seen:")]);
  return {
    games: (await allGames()).filter((game) => !isUntouched(game)),
    slots: namesAfter("slot:").flatMap((slot) => {
      const game = readLocal(`slot:${slot}`, isString);
      return game ? [{ slot, game }] : [];
    }),
    packs: await packs.all(),
    practice: await decks.all(),
    settings: Object.entries(changedSettings()).map(([name, value]) => ({ name, value })),
    wheel: [...sources].map((source) => ({
      source,
      categories: readLocal(`categories:${source}`, isStringList),
      seen: readLocal(`seen:${source}`, isStringList),
    })),
    // Last, since reading the rest may set something aside.
    damaged: await damagedRecords(),
  };
}

async function store(changes: LocalData): Promise<boolean> {
  const inPlay = new Set(namesAfter("game:"));
  // Years of finished games would not fit through localStorage, as they do one at a time in play.
  const goesOnShelf = (game: PlayedGame): boolean => isFinished(game) && !inPlay.has(game.id);
  const writes = [
    ...changes.games.filter(goesOnShelf).map((game) => finishedGames.put(game)),
    ...changes.packs.map((pack) => packs.put(pack)),
    ...changes.practice.map((deck) => decks.put(deck)),
  ];
  for (const game of changes.games.filter((game) => !goesOnShelf(game))) {
    const slot = changes.slots.find((slot) => slot.game === game.id)?.slot;
    if (slot) fillSlot(slot, game);
    else saveGame(game);
  }
  for (const { name, value } of changes.settings) changeSettings({ [name]: value });
  for (const { source, categories, seen } of changes.wheel) {
    if (categories) writeLocal(`categories:${source}`, categories);
    if (seen) writeLocal(`seen:${source}`, seen);
  }
  for (const text of changes.damaged) setAside(text);
  return (await Promise.all(writes)).every(Boolean) && !hasUnsaved();
}

export async function importData({ data, unreadable }: Reading): Promise<ImportReport> {
  const usable = data.settings.filter(
    ({ name, value }) => Object.hasOwn(settings.value, name) && isSettingChanges({ [name]: value }),
  );
  const merged = merge(await collect(), { ...data, settings: usable });
  const saved = await store(merged.changes);
  return { ...merged, saved, unreadable: unreadable + data.settings.length - usable.length };
}
