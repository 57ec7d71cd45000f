import { addDays, datesOnEarth } from "../../core/base/dates.ts";
import { isRefusal } from "../../core/base/refusal.ts";
import { type League, type LeagueEvent, type Member, withdraw } from "../../core/league/league.ts";
import { monthOf, monthsFrom } from "../../core/league/season.ts";
import { eraseFrom } from "../streams/erase.ts";
import { forEachCode, orSweep } from "../sweep.ts";
import { cardKey, type LeagueStreams, leagueKey, memberKey } from "./streams.ts";

/** A league in use commits at least once a month, when a season closes. A year comes on top. */
export const LEAGUE_DAYS = 31 + 366;

export function keepsResults({ deleted, members }: League, member: number): boolean {
  return !deleted && members[member] !== undefined && !members[member].gone;
}

/**
 * Deletes whatever the league's own stream says is gone. It can be run again at any point.
 * `cards` are keys that were in the store before the league was read.
 */
async function wipeRemoved(
  streams: LeagueStreams,
  code: string,
  league: League,
  cards: readonly string[],
): Promise<void> {
  const { store } = streams.services;
  await store.wipe(cards.filter((key) => !keepsResults(league, Number(key.split(":")[2]))));
  if (!league.deleted || league.members.length === 0) return;
  for (const { keyHash } of league.members.filter(Boolean))
    await store.deleteRecord(memberKey(keyHash), code);
  await streams.leagues.wipe(leagueKey(code), { type: "deleted" });
}

/** Call it once the league's deletion, or the going of these members, is stored. */
export function finishRemovals(
  streams: LeagueStreams,
  league: League & { code: string },
  gone: readonly Member[],
): Promise<void> {
  const { store } = streams.services;
  const { code } = league;
  const last = monthOf(datesOnEarth(streams.now()).latest);
  const cards = gone.flatMap(({ id, since }) =>
    monthsFrom(monthOf(addDays(since, -31)), last).map((month) => cardKey(code, id, month)),
  );
  return orSweep(streams, async () =>
    wipeRemoved(streams, code, league, [...(await store.latest(cards, "sequence")).keys()]),
  );
}

/** A league's own stream outlives its members, so their names are taken out of its commits. */
function eraseNames(
  streams: LeagueStreams,
  code: string,
  holders: readonly string[],
): Promise<void> {
  return eraseFrom<LeagueEvent>(streams.services.store, leagueKey(code), (event) =>
    event.type === "member-set" && holders.includes(event.member.keyHash)
      ? { ...event, member: { ...event.member, name: "" } }
      : event,
  );
}

/** For a person who is deleted: their names and results go from every league that they have been in. */
export async function leaveAllLeagues(
  streams: LeagueStreams,
  holders: readonly string[],
): Promise<void> {
  const { store } = streams.services;
  for (const keyHash of holders) {
    for (const code of await store.recordNames([memberKey(keyHash)])) {
      const league = await streams.change(code, (state) => withdraw(state, holders));
      if (!isRefusal(league)) {
        await eraseNames(streams, code, holders);
        const own = league.members.filter((member) => holders.includes(member.keyHash));
        await finishRemovals(streams, league, own);
      } else if (league.refused !== "no-such-league") throw new Error("A league cannot be left.");
      await store.deleteRecord(memberKey(keyHash), code);
    }
  }
}

/** Finishes every removal that was cut short. */
export function sweepLeagues(streams: LeagueStreams): Promise<void> {
  return forEachCode(streams.services.store, { owner: "l", parts: "c" }, async (code, cards) =>
    wipeRemoved(streams, code, await streams.leagues.read(leagueKey(code)), cards),
  );
}

/** Deletes the leagues that have not been used since a time, with their invite codes. */
export async function purgeLeagues(streams: LeagueStreams, before: number): Promise<void> {
  const { store } = streams.services;
  const used = await store.latest(await store.inventory.keys({ prefix: "l" }, before), "saved_at");
  for (const [key, at] of used) {
    const code = key.slice(2);
    const league = at < before ? await streams.submit(code) : null;
    if (!league || isRefusal(league)) continue;
    const target = league.leadsTo && (await streams.open(league.leadsTo));
    if (target && !(isRefusal(target) && target.refused === "no-such-league")) continue;
    await finishRemovals(streams, { ...league, code, deleted: true }, league.members);
    await store.wipe([key]);
  }
}
