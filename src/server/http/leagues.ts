import { isRefusal, refuse } from "../../core/base/refusal.ts";
import type { Member } from "../../core/league/league.ts";
import { memberWith, rosterOf } from "../../core/league/league.ts";
import type { LeagueView } from "../../core/league/view.ts";
import type { LeagueInvitation } from "../../protocol/answers.ts";
import type { Answer } from "../../protocol/failure.ts";
import { createLeague, joinLeague, listLeagues, orderLeague } from "../leagues/members.ts";
import { leaguePage, postResult } from "../leagues/results.ts";
import type { LeagueStreams, OpenLeague } from "../leagues/streams.ts";
import { JOINS, PER_ADDRESS } from "../limits.ts";
import type { CodeGuard } from "./code-guard.ts";
import { guardCodes } from "./code-guard.ts";
import type { Creations } from "./creators.ts";
import type { Handled, Handlers } from "./handlers.ts";
import { limitJoins } from "./quota.ts";

type Handle<Who, Result> = (league: OpenLeague, who: Who) => Handled<Result>;

export function leagueHandlers(streams: LeagueStreams, creations: Creations): Handlers<"leagues"> {
  const create = creations.within(PER_ADDRESS.newLeagues);
  const joining = limitJoins(JOINS.league);
  const guard = guardCodes("l", PER_ADDRESS.wrongLeagues, async (code, holders) => {
    const league = await streams.open(code);
    return !isRefusal(league) && memberWith(league, holders) !== undefined;
  });

  function inLeague<Result extends object>(
    call: Parameters<CodeGuard>[0],
    asMember: Handle<Member, Result>,
    asInvited?: Handle<string, Result>,
  ): Answer<Result> {
    return guard(call, async (code) => {
      const league = await streams.open(code);
      if (isRefusal(league)) return league;
      const member = memberWith(league, call.holders);
      if (member) return asMember(league, member);
      if (asInvited && code === league.invite) return asInvited(league, code);
      const wasMember = league.members.some(({ keyHash }) => call.holders.includes(keyHash));
      return refuse(asInvited && !wasMember ? "old-invite" : "not-member");
    });
  }

  return {
    create: (call) =>
      call.withInput((wanted) => create(call, () => createLeague(streams, call.caller.id, wanted))),

    list: ({ holders }) => listLeagues(streams, holders),

    open: (call) =>
      call.withInput(({ date, letters = false }) =>
        inLeague<LeagueView | LeagueInvitation>(
          call,
          (league, member) => leaguePage(streams, league, member, date, letters),
          (league) => ({ ...league.charter, invited: true, members: rosterOf(league).length }),
        ),
      ),

    join: (call) =>
      inLeague(
        call,
        ({ code }) => ({ code }),
        (league, invite) =>
          call.withInput(({ name }) =>
            joining(call.request, invite, () =>
              joinLeague(streams, league, invite, { name, keyHash: call.caller.id }),
            ),
          ),
      ),
    post: (call) =>
      inLeague(call, (league, member) =>
        call.withInput((play) => postResult(streams, league, member, play)),
      ),

    order: (call) =>
      inLeague(call, (league, member) =>
        call.withInput((order) => orderLeague(streams, league, member, order)),
      ),
  };
}
