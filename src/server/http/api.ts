import express, {
  type ErrorRequestHandler,
  type Request,
  type RequestHandler,
  Router,
} from "express";
import { isRefusal, refuse } from "../../core/game.ts";
import { parseCode } from "../../core/room/code.ts";
import type { ServerInfo } from "../../protocol/api.ts";
import { newRoomSchema, packSchema, seatSchema } from "../../protocol/schemas.ts";
import { MAX_BODY_BYTES, MAX_PACK_BYTES, PER_ADDRESS } from "../limits.ts";
import type { Directory } from "../rooms/directory.ts";
import type { Services } from "../rooms/game-room.ts";
import { hashToken } from "../secrets.ts";
import { answer } from "./answer.ts";
import { Quota } from "./quota.ts";
import { Replays } from "./replays.ts";

export interface ApiParts extends Services {
  readonly directory: Directory;
  describeServer(request: Request): ServerInfo;
  /** False while rooms cannot be looked up: during a shutdown, or without Redis. */
  isReady(): boolean;
}

function tokenHashOf(request: Request): string | null {
  const token = /^Bearer ([0-9a-f]{32})$/.exec(request.headers.authorization ?? "")?.[1];
  return token ? hashToken(token) : null;
}

function limitedBy(quota: Quota): RequestHandler {
  return async (request, response, next) =>
    (await quota.spend(request)) ? next() : answer(response, refuse("too-fast"));
}

export function createApi({ directory, store, log, describeServer, isReady }: ApiParts): Router {
  const newRooms = new Quota(PER_ADDRESS.newRooms);
  const wrongCodes = new Quota(PER_ADDRESS.wrongCodes);
  const replays = new Replays(store);
  const json = express.json({ limit: MAX_BODY_BYTES });

  /**
   * An address that has tried too many codes learns nothing more about any, right or wrong. Those
   * behind it who hold a seat still get in.
   */
  function forRoom(
    handle: (code: string, tokenHash: string | null, request: Request) => Promise<object>,
  ): RequestHandler {
    return async (request, response) => {
      const code = parseCode(String(request.params.code));
      const tokenHash = tokenHashOf(request);
      if (request.headers.authorization && !tokenHash)
        return answer(response, refuse("bad-request"));
      if (await wrongCodes.isSpent(request)) {
        const known = code && tokenHash && (await directory.call(code, "seats", tokenHash));
        if (!known || isRefusal(known) || !known.seated)
          return answer(response, refuse("too-fast"));
      }
      const result = code ? await handle(code, tokenHash, request) : refuse("no-such-room");
      if ("refused" in result && result.refused === "no-such-room") await wrongCodes.spend(request);
      answer(response, result);
    };
  }

  const api = Router();
  api.use(limitedBy(new Quota(PER_ADDRESS.requests)), (_, response, next) => {
    response.setHeader("Cache-Control", "no-store");
    return isReady() ? next() : answer(response, refuse("unreachable"));
  });

  api.get("/server", (request, response) => answer(response, describeServer(request)));

  api.post("/rooms", json, async (request, response) => {
    const tokenHash = tokenHashOf(request);
    const { data } = newRoomSchema.safeParse(request.body);
    if (!tokenHash || !data) return answer(response, refuse("bad-request"));
    if (!(await newRooms.spend(request))) return answer(response, refuse("too-many-rooms"));
    answer(response, await directory.create(tokenHash, data.name, data.language));
  });

  api.get(
    "/rooms/:code",
    forRoom((code) => directory.call(code, "describe")),
  );

  api.post(
    "/rooms/:code/seats",
    json,
    forRoom(async (code, tokenHash, { body }) => {
      const { data } = seatSchema.safeParse(body);
      return data ? directory.reserve(code, tokenHash, data.name) : refuse("bad-request");
    }),
  );

  api.put(
    "/rooms/:code/pack",
    limitedBy(new Quota(PER_ADDRESS.packs)),
    express.json({ limit: MAX_PACK_BYTES }),
    forRoom(async (code, tokenHash, { body }) => {
      const { data } = packSchema.safeParse(body);
      if (!tokenHash || !data) return refuse("bad-request");
      return directory.call(code, "setPack", tokenHash, data.pack);
    }),
  );

  api.get(
    "/rooms/:code/matches/:number",
    forRoom((code, tokenHash, { params, query }) =>
      replays.view(code, Number(params.number), tokenHash, query.boards === "own"),
    ),
  );

  api.use((_, response) => void response.status(404).json(refuse("bad-request")));

  const failed: ErrorRequestHandler = (error, _, response, _next) => {
    if (error?.limit === MAX_PACK_BYTES) return answer(response, refuse("pack-too-large"));
    if (error?.status >= 400 && error.status < 500) {
      return void response.status(error.status).json(refuse("bad-request"));
    }
    log.error({ err: error }, "a request failed");
    answer(response, refuse("unreachable"));
  };
  return api.use(failed);
}
