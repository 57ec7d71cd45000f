import compression from "compression";
import { type Request, Router } from "express";
import { isCalendarDate } from "../../core/daily/dates.ts";
import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { type Member, memberWith, rosterOf } from "../../core/league/league.ts";
import { parseCode } from "../../core/room/code.ts";
import {
  dailyPlaySchema,
  leagueOrderSchema,
  nameSchema,
  newLeagueSchema,
} from "../../protocol/schemas.ts";
import { createLeague, joinLeague, listLeagues, orderLeague } from "../leagues/members.ts";
import { leaguePage, postResult } from "../leagues/results.ts";
import type { LeagueShelf, OpenLeague } from "../leagues/shelf.ts";
import { BODY_LIMITS, JOINS, PER_ADDRESS } from "../limits.ts";
import { expectBody } from "./body.ts";
import { CreationQuota } from "./creators.ts";
import { networkOf, Quota, WrongCodes } from "./quota.ts";
import { route, tokenHashOf } from "./routes.ts";

type Handle<Who> = (league: OpenLeague, who: Who) => object | Promise<object>;

export function createLeagueApi(shelf: LeagueShelf): Router {
  const created = new CreationQuota(PER_ADDRESS.newLeagues, shelf.services.store);
  const wrongCodes = new WrongCodes(PER_ADDRESS.wrongLeagues);
  const joins = new Quota(JOINS.league);

  /** An address that has tried too many codes learns nothing more about any. Members play on. */
  async function inLeague(
    request: Request,
    asMember: Handle<Member>,
    asInvited?: Handle<string>,
  ): Promise<object> {
    const code = parseCode(String(request.params.code), "l");
    const keyHash = tokenHashOf(request);
    const league = code ? await shelf.open(code) : refuse("no-such-league");
    if (isRefusal(league) && league.refused !== "no-such-league") return league;
    if (!isRefusal(league)) {
      const member = memberWith(league, keyHash);
      if (member) return asMember(league, member);
    }
    if (await wrongCodes.areTooMany(request)) return refuse("too-fast");
    if (isRefusal(league)) {
      await wrongCodes.note(request, code);
      return league;
    }
    if (asInvited && code === league.invite) return asInvited(league, code);
    const wasMember = league.members.some((member) => member.keyHash === keyHash);
    return refuse(asInvited && !wasMember ? "old-invite" : "not-member");
  }

  return Router()
    .post(
      "/",
      route(async (request) => {
        const read = expectBody(request, BODY_LIMITS.small, newLeagueSchema);
        const keyHash = tokenHashOf(request);
        if (!keyHash) return refuse("bad-request");
        const wanted = await read();
        const create = (): Promise<object> => createLeague(shelf, keyHash, wanted);
        return (await created.within(request, keyHash, create)) ?? refuse("too-fast");
      }),
    )
    .get(
      "/",
      route((request) => {
        const keyHash = tokenHashOf(request);
        return keyHash ? listLeagues(shelf, keyHash) : refuse("bad-request");
      }),
    )
    .get(
      "/:code",
      compression(),
      route((request) => {
        const date = String(request.query.date);
        if (!isCalendarDate(date)) return refuse("bad-request");
        return inLeague(
          request,
          (league, member) =>
            leaguePage(shelf, league, member, date, request.query.letters === "true"),
          (league) => ({ ...league.charter, invited: true, members: rosterOf(league).length }),
        );
      }),
    )
    .post(
      "/:code/members",
      route((request) => {
        const read = expectBody(request, BODY_LIMITS.small, nameSchema);
        const keyHash = tokenHashOf(request);
        if (!keyHash) return refuse("bad-request");
        return inLeague(
          request,
          ({ code }) => ({ code }),
          async (league, invite) => {
            const { name } = await read();
            const join = (): Promise<object> =>
              joinLeague(shelf, league, invite, { name, keyHash });
            return (
              (await joins.within(`${networkOf(request)} ${invite}`, join)) ??
              refuse("too-many-joins")
            );
          },
        );
      }),
    )
    .post(
      "/:code/results",
      route((request) => {
        const read = expectBody(request, BODY_LIMITS.small, dailyPlaySchema);
        return inLeague(request, async (league, member) =>
          postResult(shelf, league, member, await read()),
        );
      }),
    )
    .post(
      "/:code/orders",
      route((request) => {
        const read = expectBody(request, BODY_LIMITS.small, leagueOrderSchema);
        return inLeague(request, async (league, member) =>
          orderLeague(shelf, league, member, await read()),
        );
      }),
    );
}
