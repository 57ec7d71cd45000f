import { datesOnEarth } from "../../core/base/dates.ts";
import { isRefusal, refuse } from "../../core/base/refusal.ts";
import {
  decideOrder,
  found,
  join,
  type LeagueOrder,
  link,
  type Member,
  memberWith,
  needsInvite,
  rosterOf,
} from "../../core/league/league.ts";
import { PUZZLES } from "../../core/modes/daily/puzzles.ts";
import type { Membership } from "../../protocol/answers.ts";
import type { Failure } from "../../protocol/failure.ts";
import type { NewLeague } from "../../protocol/schemas.ts";
import { claimFreeCode } from "../free-code.ts";
import { finishRemovals } from "./removals.ts";
import { type LeagueStreams, memberKey, type OpenLeague } from "./streams.ts";

type Coded = Promise<{ code: string } | Failure>;

/** It can be repeated, so someone whose note was not saved just joins again. */
async function noteMembership(streams: LeagueStreams, keyHash: string, code: string): Coded {
  const saved = await streams.services.store.putRecords(memberKey(keyHash), [[code, {}]]);
  return saved ? { code } : refuse("not-saved");
}

export async function createLeague(
  streams: LeagueStreams,
  keyHash: string,
  wanted: NewLeague,
): Coded {
  const { name, title, language } = wanted;
  const puzzles = PUZZLES.filter((puzzle) => wanted.puzzles.includes(puzzle));
  const founder = { name, keyHash, since: datesOnEarth(streams.now()).earliest };
  const made = await claimFreeCode("l", (code) =>
    streams.submit(code, (league) => found(league, code, { title, language, puzzles }, founder)),
  );
  return isRefusal(made) ? made : noteMembership(streams, keyHash, made.code);
}

export async function joinLeague(
  streams: LeagueStreams,
  opened: OpenLeague,
  invite: string,
  { name, keyHash }: Pick<Member, "name" | "keyHash">,
): Coded {
  const { code } = opened;
  const newcomer = { name, keyHash, since: datesOnEarth(streams.now()).earliest };
  // A refusal is counted against nobody, so it must store nothing.
  const tried = join(opened, invite, newcomer);
  if (isRefusal(tried)) return tried;
  // The note comes first: a member who is not on their own list would never post a result.
  const noted = await noteMembership(streams, keyHash, code);
  if (isRefusal(noted)) return noted;
  const joined = await streams.change(code, (league) => join(league, invite, newcomer));
  return isRefusal(joined) ? joined : { code };
}

export async function listLeagues(
  streams: LeagueStreams,
  holders: readonly string[],
): Promise<{ leagues: Membership[] } | Failure> {
  const { store } = streams.services;
  const leagues: Membership[] = [];
  for (const code of await store.recordNames(holders.map(memberKey))) {
    const league = await streams.open(code);
    if (isRefusal(league)) {
      if (league.refused !== "no-such-league") return league;
      for (const hash of holders) await store.deleteRecord(memberKey(hash), code);
      continue;
    }
    const member = memberWith(league, holders);
    if (!member) continue;
    const [members, isFounder] = [rosterOf(league).length, member.id === league.founder];
    leagues.push({ ...league.charter, code, since: member.since, members, isFounder });
  }
  return { leagues };
}

export async function orderLeague(
  streams: LeagueStreams,
  opened: OpenLeague,
  sender: Member,
  order: LeagueOrder,
): Promise<{ ok: true } | Failure> {
  const { code } = opened;
  const invite = needsInvite(opened, sender.id, order)
    ? await claimFreeCode("l", (free) => streams.submit(free, (blank) => link(blank, code)))
    : null;
  if (invite && isRefusal(invite)) return invite;
  const league = await streams.change(code, (state) =>
    decideOrder(state, sender.id, order, invite?.code ?? state.invite),
  );
  if (isRefusal(league)) return league;
  if (order.type === "delete") await finishRemovals(streams, league, league.members);
  if (order.type === "remove")
    await finishRemovals(
      streams,
      league,
      league.members.filter(({ id }) => id === order.member),
    );
  return { ok: true };
}
