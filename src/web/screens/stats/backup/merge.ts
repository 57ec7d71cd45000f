import { mergeCards } from "../../../kit/practice/decks.ts";
import { isFinished, isMatch, type PlayedGame } from "../../../kit/records/game-records.ts";
import { isRecord } from "../../../storage/envelope.ts";
import type { StoredPack } from "../../../storage/packs.ts";
import { fingerprint } from "../../../storage/seal.ts";
import type { LocalData } from "./records.ts";

export interface Merge {
  /** What to store. Nothing in it replaces a record with less than that record held. */
  readonly changes: LocalData;
  /** Games and packs that were here already. */
  readonly known: number;
  /** Those that differ from one here of the same id, and are kept beside it. */
  readonly copies: number;
}

/** JSON that does not depend on the order of keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    isRecord(part) && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Whether the first game is the second, perhaps played further. */
function holdsGame(whole: PlayedGame, part: PlayedGame): boolean {
  const contentOf = (game: PlayedGame): unknown[] =>
    isMatch(game)
      ? [{ ...game, id: null, createdAt: null }]
      : [game.game === "wheel" ? game.setup : game.rules, ...game.events];
  const start = contentOf(part);
  return canonical(contentOf(whole).slice(0, start.length)) === canonical(start);
}

function holdsPack(one: StoredPack, other: StoredPack): boolean {
  const contentOf = ({ name, language, entries }: StoredPack): string =>
    canonical([name, language, entries]);
  return contentOf(one) === contentOf(other);
}

function mergeById<Item extends { readonly id: string }>(
  local: readonly Item[],
  incoming: readonly Item[],
  holds: (whole: Item, part: Item) => boolean,
  stampOf: (item: Item) => number,
): { changed: Item[]; known: number; copies: number } {
  const present = new Map(local.map((item) => [item.id, item]));
  const changed = new Map<string, Item>();
  let [known, copies] = [0, 0];
  for (const item of incoming) {
    // A copy's id follows from the record, so importing the file again finds the copy.
    let { id } = item;
    let here = present.get(id);
    while (here && !holds(here, item) && !holds(item, here)) {
      id = `${item.id}-${fingerprint(`${id}:${stampOf(item)}`)}`;
      here = present.get(id);
    }
    if (here && holds(here, item)) {
      known++;
      continue;
    }
    copies += Number(id !== item.id);
    for (const map of [present, changed]) map.set(id, { ...item, id });
  }
  return { changed: [...changed.values()], known, copies };
}

/** A page keeps its own game in play. Otherwise it takes up the one from the file. */
function mergeSlots(
  local: LocalData,
  incoming: LocalData,
  added: PlayedGame[],
): LocalData["slots"] {
  const inPlay = (games: readonly PlayedGame[], id: string): boolean =>
    games.some((game) => game.id === id && !isFinished(game));
  const busy = local.slots.filter(({ game }) => inPlay(local.games, game)).map(({ slot }) => slot);
  return incoming.slots.filter(({ slot, game }) => !busy.includes(slot) && inPlay(added, game));
}

function mergeWheel(local: LocalData, incoming: LocalData): LocalData["wheel"] {
  return incoming.wheel.flatMap(({ source, categories, seen = [] }) => {
    const here = local.wheel.find((other) => other.source === source);
    const own = new Set(here?.seen);
    const fresh = [...new Set(seen)].filter((text) => !own.has(text));
    if (fresh.length === 0 && (here?.categories || !categories)) return [];
    // The last phrase seen here stays last, so that it does not come up twice in a row.
    return [{ source, categories: here?.categories ?? categories, seen: [...fresh, ...own] }];
  });
}

export function merge(local: LocalData, incoming: LocalData): Merge {
  const games = mergeById(local.games, incoming.games, holdsGame, (game) => game.createdAt);
  const packs = mergeById(local.packs, incoming.packs, holdsPack, (pack) => pack.updatedAt);
  const chosen = local.settings.map(({ name }) => name);
  const setAside = new Set(local.damaged);
  return {
    changes: {
      games: games.changed,
      slots: mergeSlots(local, incoming, games.changed),
      packs: packs.changed,
      settings: incoming.settings.filter(({ name }) => !chosen.includes(name)),
      wheel: mergeWheel(local, incoming),
      practice: incoming.practice.flatMap(({ id, cards }) => {
        const here = local.practice.find((deck) => deck.id === id);
        const merged = mergeCards(cards, here?.cards ?? []);
        const own = new Set(here?.cards);
        return here && merged.every((card) => own.has(card)) ? [] : [{ id, cards: merged }];
      }),
      damaged: [...new Set(incoming.damaged)].filter((text) => !setAside.has(text)),
    },
    known: games.known + packs.known,
    copies: games.copies + packs.copies,
  };
}
