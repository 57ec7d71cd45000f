import { isRefusal, refuse } from "../../core/base/refusal.ts";
import { type ArenaOrder, foundArena, reschedule, stageOf } from "../../core/ladder/arena.ts";
import type { ArenaRole } from "../../core/ladder/arena-view.ts";
import { championsOf } from "../../core/ladder/field.ts";
import { memberWith } from "../../core/league/league.ts";
import { parseCode } from "../../core/room/code.ts";
import type { Answer } from "../../protocol/failure.ts";
import type { NewArena } from "../../protocol/schemas.ts";
import { claimFreeCode } from "../free-code.ts";
import type { LeagueStreams } from "../leagues/streams.ts";
import type { Caller } from "../people/streams.ts";
import { orSweep } from "../sweep.ts";
import { wipeArena } from "./arena-removals.ts";
import { type ArenaStreams, fieldKey, type OpenArena } from "./arenas.ts";

export interface Grounds {
  readonly arenas: ArenaStreams;
  readonly leagues: LeagueStreams;
}

/** A league's arena is for its members, is also run by whoever runs the league, and goes with it. */
export async function roleIn(
  { leagues }: Grounds,
  { charter }: OpenArena,
  holders: readonly string[],
): Answer<ArenaRole> {
  const isOwner = holders.includes(charter.owner);
  if (!charter.league) return { mayPlay: true, isOwner };
  const league = await leagues.open(charter.league);
  if (isRefusal(league))
    return league.refused === "no-such-league" ? refuse("no-such-arena") : league;
  const member = memberWith(league, holders);
  return { mayPlay: !!member, isOwner: !!member && (isOwner || member.id === league.founder) };
}

export async function createArena(
  { arenas, leagues }: Grounds,
  { id: owner, holders }: Caller,
  { title, language, league: typed, ...time }: NewArena,
): Answer<{ code: string }> {
  const league = typed === undefined ? null : await leagues.open(parseCode(typed, "l") ?? "");
  // Someone outside a league learns nothing of whether it exists.
  if (league && (isRefusal(league) || !memberWith(league, holders))) return refuse("not-member");
  if (league?.arena && !isRefusal(await arenas.open(league.arena)))
    return refuse("league-has-arena");
  const charter = {
    title,
    language: league?.charter.language ?? language,
    owner,
    league: league?.code ?? null,
  };
  const made = await claimFreeCode("a", (code) =>
    arenas.submit(code, (arena) => foundArena(arena, charter, time, arenas.now())),
  );
  if (isRefusal(made) || !league) return made;
  const linked = await leagues.change(league.code, ({ arena }) =>
    arena === league.arena ? [{ type: "arena-set", arena: made.code }] : [],
  );
  if (isRefusal(linked)) return linked;
  return linked.arena === made.code ? made : refuse("league-has-arena");
}

export async function orderArena(
  { arenas }: Grounds,
  { code }: OpenArena,
  role: ArenaRole,
  order: ArenaOrder,
): Answer<{ ok: true }> {
  const { store } = arenas.services;
  let editions: string[] = [];
  const changed = await arenas.change(code, async (arena) => {
    editions = [fieldKey(arena)];
    if (order.type === "delete")
      return role.isOwner ? [{ type: "deleted" }] : refuse("not-arena-owner");
    if (order.edition !== arena.edition) return [];
    const now = arenas.now();
    const stage = stageOf(arena, (await store.duellists.inArena(code)).size, now);
    // So that a league's arena does not depend on the one member who first set it up.
    const isLeaguesTurn = stage === "over" && arena.charter.league !== null && role.mayPlay;
    if (!role.isOwner && !isLeaguesTurn) return refuse("not-arena-owner");
    const champions = championsOf(await arenas.fields.current(fieldKey(arena)), arena.startsAt);
    return reschedule(arena, order, { stage, champions, now });
  });
  if (isRefusal(changed)) return changed;
  await orSweep(arenas, () => wipeArena(arenas, code, changed, editions));
  return { ok: true };
}
