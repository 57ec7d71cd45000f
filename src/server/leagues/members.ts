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
  obey,
  rosterOf,
} from "../../core/league/league.ts";
import type { Failure } from "../../protocol/api.ts";
import type { Membership, NewLeague } from "../../protocol/league.ts";
import { claimFreeCode } from "../free-code.ts";
import { type LeagueShelf, memberKey, type OpenLeague } from "./shelf.ts";

/** A league in use commits at least once a month, when a season closes. A year comes on top. */
export const LEAGUE_DAYS = 31 + 366;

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
  { code }: OpenLeague,
  invite: string,
  { name, keyHash }: Pick<Member, "name" | "keyHash">,
): Coded {
  // The note comes first: a member who is not on their own list would never post a result.
  const noted = await noteMembership(shelf, keyHash, code);
  if (isRefusal(noted)) return noted;
  const newcomer = { name, keyHash, since: datesOnEarth(shelf.now()).earliest };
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
      // This finishes a deletion that a crash cut short.
      const remains = await shelf.tell(code);
      if (!isRefusal(remains) && remains.deleted) await shelf.wipe(code, remains);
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
  { code, founder }: OpenLeague,
  sender: Member,
  order: LeagueOrder,
): Promise<{ ok: true } | Failure> {
  const needsCode = order.type === "new-invite" && sender.id === founder;
  const invite = needsCode
    ? await claimFreeCode("l", (free) => shelf.tell(free, (blank) => link(blank, code)))
    : { code: "" };
  if (isRefusal(invite)) return invite;
  const league = await shelf.change(code, (state) => obey(state, sender.id, order, invite.code));
  if (isRefusal(league)) return league;
  if (order.type === "delete") await shelf.wipe(code, league);
  const gone = order.type === "remove" && league.members[order.member];
  if (gone) {
    await shelf.wipeResults(code, gone);
    const isBack = league.members.some((each) => !each.gone && each.keyHash === gone.keyHash);
    if (!isBack) await shelf.services.store.deleteRecord(memberKey(gone.keyHash), code);
  }
  return { ok: true };
}

/** Deletes the leagues that have not been used since a time, with their invite codes. */
export async function purgeLeagues(shelf: LeagueShelf, before: number): Promise<number> {
  const { store } = shelf.services;
  const used = await store.latest(await store.begunBefore(before, "l"), "saved_at");
  let purged = 0;
  for (const [key, at] of used) {
    const code = key.slice(2);
    const league = at < before ? await shelf.tell(code) : null;
    if (!league || isRefusal(league)) continue;
    const target = league.leadsTo && (await shelf.open(league.leadsTo));
    if (target && !(isRefusal(target) && target.refused === "no-such-league")) continue;
    await shelf.wipe(code, league);
    await store.wipe([key]);
    if (league.charter) purged++;
  }
  return purged;
}
