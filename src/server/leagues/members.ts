import { datesOnEarth } from "../../core/daily/dates.ts";
import { PUZZLES } from "../../core/daily/puzzles.ts";
import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import {
  found,
  join,
  type LeagueOrder,
  link,
  type Member,
  memberWith,
  needsInvite,
  obey,
  rosterOf,
} from "../../core/league/league.ts";
import type { Failure } from "../../protocol/api.ts";
import type { Membership, NewLeague } from "../../protocol/league.ts";
import { claimFreeCode } from "../free-code.ts";
import { finishRemovals } from "./removals.ts";
import { type LeagueShelf, memberKey, type OpenLeague } from "./shelf.ts";

type Coded = Promise<{ code: string } | Failure>;

/** It can be repeated, so someone whose note was not saved just joins again. */
async function noteMembership(shelf: LeagueShelf, keyHash: string, code: string): Coded {
  const saved = await shelf.services.store.putRecords(memberKey(keyHash), [[code, {}]]);
  return saved ? { code } : refuse("not-saved");
}

export async function createLeague(shelf: LeagueShelf, keyHash: string, wanted: NewLeague): Coded {
  const { name, title, language } = wanted;
  const puzzles = PUZZLES.filter((puzzle) => wanted.puzzles.includes(puzzle));
  const founder = { name, keyHash, since: datesOnEarth(shelf.now()).earliest };
  const made = await claimFreeCode("l", (code) =>
    shelf.tell(code, (league) => found(league, code, { title, language, puzzles }, founder)),
  );
  return isRefusal(made) ? made : noteMembership(shelf, keyHash, made.code);
}

export async function joinLeague(
  shelf: LeagueShelf,
  opened: OpenLeague,
  invite: string,
  { name, keyHash }: Pick<Member, "name" | "keyHash">,
): Coded {
  const { code } = opened;
  const newcomer = { name, keyHash, since: datesOnEarth(shelf.now()).earliest };
  // A refusal is counted against nobody, so it must store nothing.
  const tried = join(opened, invite, newcomer);
  if (isRefusal(tried)) return tried;
  // The note comes first: a member who is not on their own list would never post a result.
  const noted = await noteMembership(shelf, keyHash, code);
  if (isRefusal(noted)) return noted;
  const joined = await shelf.change(code, (league) => join(league, invite, newcomer));
  return isRefusal(joined) ? joined : { code };
}

export async function listLeagues(
  shelf: LeagueShelf,
  keyHash: string,
): Promise<{ leagues: Membership[] } | Failure> {
  const { store } = shelf.services;
  const leagues: Membership[] = [];
  for (const code of await store.recordNames(memberKey(keyHash))) {
    const league = await shelf.open(code);
    if (isRefusal(league)) {
      if (league.refused !== "no-such-league") return league;
      await store.deleteRecord(memberKey(keyHash), code);
      continue;
    }
    const since = memberWith(league, keyHash)?.since;
    if (since) leagues.push({ ...league.charter, code, since, members: rosterOf(league).length });
  }
  return { leagues };
}

export async function orderLeague(
  shelf: LeagueShelf,
  opened: OpenLeague,
  sender: Member,
  order: LeagueOrder,
): Promise<{ ok: true } | Failure> {
  const { code } = opened;
  const invite = needsInvite(opened, sender.id, order)
    ? await claimFreeCode("l", (free) => shelf.tell(free, (blank) => link(blank, code)))
    : null;
  if (invite && isRefusal(invite)) return invite;
  const league = await shelf.change(code, (state) =>
    obey(state, sender.id, order, invite?.code ?? state.invite),
  );
  if (isRefusal(league)) return league;
  if (order.type === "delete") await finishRemovals(shelf, league, league.members);
  if (order.type === "remove")
    await finishRemovals(
      shelf,
      league,
      league.members.filter(({ id }) => id === order.member),
    );
  return { ok: true };
}
