import type { WordLanguage } from "../languages/language.ts";
import { freeName, skeleton } from "../room/names.ts";
import type { Arena, ArenaCharter, ArenaStage, Champions } from "./arena.ts";
import type { Entrant, Field } from "./field.ts";
import { championsOf, entrantAmong, rankField } from "./field.ts";

/** The lines of the table that everyone is sent. Each also gets their own. */
const ARENA_LINES = 100;
const WINNERS_SHOWN = 20;
const NAMES_OF_A_SHARED_WIN = 5;

export interface ArenaLine extends Pick<Entrant, "points" | "wins" | "matches" | "streak"> {
  /** Their number in this edition. */
  readonly id: number;
  readonly place: number;
  /** Empty for someone who has been deleted. */
  readonly name: string;
  readonly isPlaying: boolean;
  readonly isYou: boolean;
}

export interface ArenaView {
  readonly title: string;
  readonly language: WordLanguage;
  readonly edition: number;
  readonly stage: ArenaStage;
  readonly startsAt: number;
  readonly minutes: number;
  /** Until it starts, and then until it ends. The device's own clock plays no part. */
  readonly dueInMs: number;
  readonly players: number;
  readonly table: readonly ArenaLine[];
  /** The room of the best-placed player who is in a match. */
  readonly topRoom: string | null;
  /** The latest first, with this edition's once it is over. */
  readonly winners: readonly { startsAt: number; names: readonly string[]; points: number }[];
  /** Only its members are told which league it is for. */
  readonly league: string | null;
  readonly you: ArenaRole & {
    readonly room: string | null;
    /** The one that they have on the ladder, if any. */
    readonly name: string;
  };
}

export interface ArenaRole {
  readonly mayPlay: boolean;
  /** They may move it and delete it. */
  readonly isOwner: boolean;
}

export interface ArenaViewer extends ArenaRole {
  readonly holders: readonly string[];
  readonly stage: ArenaStage;
  readonly now: number;
  /** By holder: the room of each who is in a match. */
  readonly rooms: ReadonlyMap<string, string>;
}

/** By id. Of two with one name, the one who came later gets a number. */
function numberNamesakes(named: readonly (readonly [number, string])[]): Map<number, string> {
  const taken = new Set<string>();
  const inOrder = named.filter(([, name]) => name).sort(([a], [b]) => a - b);
  return new Map(
    inOrder.map(([id, wanted]) => {
      const name = freeName(wanted, (key) => taken.has(key));
      taken.add(skeleton(name));
      return [id, name];
    }),
  );
}

/** `findNames` is asked once, for all who are named. */
export async function viewArena(
  arena: Arena & { readonly charter: ArenaCharter },
  field: Field,
  { holders, stage, now, rooms, mayPlay, isOwner }: ArenaViewer,
  findNames: (holders: readonly string[]) => Promise<ReadonlyMap<string, string>>,
): Promise<ArenaView> {
  const { charter, edition, startsAt, endsAt } = arena;
  const ownHolder = entrantAmong(field, holders)?.holder;
  const ranked = rankField(field.map((entrant, id) => ({ ...entrant, id })));
  const own = ranked.find(({ holder }) => holder === ownHolder);
  const shown = ranked.filter((line, index) => index < ARENA_LINES || line === own);
  const latest = (stage === "over" && championsOf(field, startsAt)) || [];
  const winners = [latest, arena.champions].flat().slice(0, WINNERS_SHOWN);
  const namedIn = (won: Champions): string[] => won.holders.slice(0, NAMES_OF_A_SHARED_WIN);
  const names = await findNames([
    ...shown.map(({ holder }) => holder),
    ...winners.flatMap(namedIn),
    ...(own ? [] : holders),
  ]);
  const nameOf = (holder: string): string => names.get(holder) ?? "";
  const distinct = numberNamesakes(shown.map(({ id, holder }) => [id, nameOf(holder)]));
  return {
    title: charter.title,
    language: charter.language,
    edition,
    stage,
    startsAt,
    minutes: (endsAt - startsAt) / 60_000,
    dueInMs: Math.max(0, (stage === "soon" ? startsAt : endsAt) - now),
    players: field.length,
    table: shown.map(({ id, holder, place, points, wins, matches, streak }) => ({
      id,
      place,
      name: distinct.get(id) ?? "",
      points,
      wins,
      matches,
      streak,
      isPlaying: rooms.has(holder),
      isYou: id === own?.id,
    })),
    topRoom: ranked.map(({ holder }) => rooms.get(holder)).find(Boolean) ?? null,
    winners: winners.map((won) => ({
      startsAt: won.startsAt,
      names: namedIn(won).map(nameOf),
      points: won.points,
    })),
    league: mayPlay ? charter.league : null,
    you: {
      mayPlay,
      isOwner,
      room: rooms.get(own?.holder ?? "") ?? null,
      name: holders.map(nameOf).find(Boolean) ?? "",
    },
  };
}
