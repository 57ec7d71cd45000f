import { isRefusal, refuse } from "../../core/base/refusal.ts";
import {
  type Charter,
  evolveLeague,
  type League,
  type LeagueEvent,
  type LeagueRefusal,
  type Member,
  NO_LEAGUE,
  rosterOf,
} from "../../core/league/league.ts";
import type { Card, Month } from "../../core/league/season.ts";
import type { DailyResult } from "../../core/modes/daily/marking.ts";
import type { Failure } from "../../protocol/failure.ts";
import { BYTES_PER_CHARACTER, Cache } from "../cache.ts";
import { CACHE_BYTES } from "../limits.ts";
import type { Services } from "../services.ts";
import { SharedStreams } from "../streams/shared.ts";

/** A league that exists, as of a moment ago. */
export interface OpenLeague extends League {
  readonly code: string;
  readonly charter: Charter;
}

type Results = readonly DailyResult[];

export const leagueKey = (code: string): string => `l:${code}`;
/** Its records are named by the leagues that a person has joined. Those they have left still have their name. */
export const memberKey = (keyHash: string): string => `j:${keyHash}`;
export const cardKey = (code: string, member: number, month: Month): string =>
  `c:${code}:${member}:${month}`;

/**
 * Where leagues are kept: a stream for each, and one for each member's month. A page therefore reads
 * one month however old the league is, and a member's results can be deleted by themselves.
 */
export class LeagueStreams {
  readonly services: Services;
  readonly now: () => number;
  readonly cards: SharedStreams<Results, DailyResult>;
  readonly leagues: SharedStreams<League, LeagueEvent>;
  /** A removal may have been cut short, by a failure or by the end of the last run. */
  needsSweep = true;
  readonly #read = new Cache<{ sequence: number; results: Results; bytes: number }>(
    CACHE_BYTES.leaguePages,
  );

  constructor(services: Services, now: () => number = Date.now) {
    this.services = services;
    this.now = now;
    this.leagues = new SharedStreams(NO_LEAGUE, evolveLeague, CACHE_BYTES.leagues, services, {
      kind: "league",
      isThere: ({ charter, deleted }) => charter !== null && !deleted,
    });
    const add = (results: Results, result: DailyResult): Results => [...results, result];
    this.cards = new SharedStreams<Results, DailyResult>([], add, CACHE_BYTES.cards, services);
  }

  /** Without a decision it only reads. What comes back may be blank, a link or deleted. */
  submit(
    code: string,
    decide: (league: League) => LeagueEvent[] | LeagueRefusal = () => [],
  ): Promise<League | Failure> {
    return this.leagues.change(leagueKey(code), decide);
  }

  /** Decides only if the league is still there. */
  async change(
    code: string,
    decide: (league: League) => LeagueEvent[] | LeagueRefusal,
  ): Promise<OpenLeague | Failure> {
    const league = await this.submit(code, (state) =>
      state.charter && !state.deleted ? decide(state) : refuse("no-such-league"),
    );
    return isRefusal(league) ? league : ({ ...league, code } as OpenLeague);
  }

  /** By its own code or by any invite code that it has had. */
  async open(code: string): Promise<OpenLeague | Failure> {
    const league = await this.submit(code);
    if (isRefusal(league)) return league;
    const { charter, deleted, leadsTo } = league;
    if (leadsTo) return this.open(leadsTo);
    return charter && !deleted ? { ...league, charter, code } : refuse("no-such-league");
  }

  /** Reads only the cards that have moved on. */
  async cardsOf(league: OpenLeague, month: Month): Promise<Card[]> {
    const keyOf = ({ id }: Member): string => cardKey(league.code, id, month);
    const [roster, { store }] = [rosterOf(league), this.services];
    const latest = await store.latest(roster.map(keyOf), "sequence");
    const found = new Map<string, Results>();
    for (const [key, sequence] of latest) {
      const known = this.#read.find(key);
      if (known?.sequence === sequence) found.set(key, known.results);
    }
    const movedOn = [...latest.keys()].filter((key) => !found.has(key));
    for await (const [key, results] of store.readEach<DailyResult>(movedOn)) {
      const bytes = BYTES_PER_CHARACTER * JSON.stringify(results).length;
      this.#read.keep(key, { sequence: latest.get(key) as number, results, bytes });
      found.set(key, results);
    }
    return roster.map((member) => ({ member: member.id, results: found.get(keyOf(member)) ?? [] }));
  }
}
