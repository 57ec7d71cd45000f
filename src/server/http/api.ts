import { type ErrorRequestHandler, type Request, Router } from "express";
import { refuse } from "../../core/base/refusal.ts";
import type { ServerInfo } from "../../protocol/answers.ts";
import { Reports } from "../homework/reports.ts";
import { PER_ADDRESS } from "../limits.ts";
import type { Holdings } from "../people/removals.ts";
import type { Services } from "../services.ts";
import { answer } from "./answer.ts";
import { arenaHandlers } from "./arenas.ts";
import { Rejection } from "./body.ts";
import { classHandlers } from "./classes.ts";
import { cookieHandlers } from "./cookie.ts";
import { Creations } from "./creators.ts";
import { serve } from "./handlers.ts";
import { homeworkHandlers } from "./homework.ts";
import { ladderHandlers } from "./ladder.ts";
import { leagueHandlers } from "./leagues.ts";
import { personHandlers } from "./people.ts";
import { networkOf, Quota } from "./quota.ts";
import { createRatedGate } from "./rated-gate.ts";
import { roomHandlers } from "./rooms.ts";

export interface ApiParts extends Services, Holdings {
  readonly creatorKey?: string;
  describeServer(request: Request): ServerInfo;
  /** False while rooms cannot be looked up: during a shutdown, or without Redis. */
  isReady(): boolean;
}

/** Each route checks the size of a request, then its sender, and only then reads it. */
export function createApi(parts: ApiParts): Router {
  const { homework, leagues, people, log, describeServer, isReady } = parts;
  const requests = new Quota(PER_ADDRESS.requests);
  const requestsWithoutRoom = new Quota(PER_ADDRESS.requestsWithoutRoom);
  const reports = new Reports(homework);
  const creations = new Creations(parts.store, parts.creatorKey);
  const gate = createRatedGate(parts);

  const api = Router();
  api.use(async (request, response, next) => {
    response.setHeader("Cache-Control", "no-store");
    // Each move of homework is a request, and so is each second in a queue.
    const isRoomless = /^\/(homework|classes|leagues|me|cookie|ladder|arenas)/.test(request.path);
    if (!(await (isRoomless ? requestsWithoutRoom : requests).spend(networkOf(request))))
      return answer(parts, response, refuse("too-fast"));
    // Only rooms and the queue need Redis.
    return (isRoomless && !request.path.includes("/queue")) || isReady()
      ? next()
      : answer(parts, response, refuse("unreachable"));
  });

  serve(api, people, {
    server: { info: ({ request }) => describeServer(request) },
    cookie: cookieHandlers(people),
    me: personHandlers(parts, creations),
    ...roomHandlers(parts, creations),
    homework: homeworkHandlers(homework, reports, creations),
    classes: classHandlers(parts, reports, creations),
    leagues: leagueHandlers(leagues, creations),
    ladder: ladderHandlers(parts, gate),
    arenas: arenaHandlers(parts, gate, creations),
  });
  // No refusal, so that a page of another release keeps its move, as it does where there is no server.
  api.use((_, response) => void response.sendStatus(404));

  const failed: ErrorRequestHandler = (error, _, response, _next) => {
    if (error?.status >= 400 && error.status < 500) {
      const failure = error instanceof Rejection ? error.failure : refuse("bad-request");
      return answer(parts, response, failure, error.status);
    }
    log.error({ err: error }, "a request failed");
    answer(parts, response, refuse("unreachable"));
  };
  return api.use(failed);
}
