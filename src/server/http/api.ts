import compression from "compression";
import { type ErrorRequestHandler, type Request, Router } from "express";
import { isRefusal, refuse } from "../../core/engine/refusal.ts";
import { parseCode } from "../../core/room/code.ts";
import { REPLAY_PARTS } from "../../core/room/replay.ts";
import type { ServerInfo } from "../../protocol/api.ts";
import { newRoomSchema, packSchema, seatSchema } from "../../protocol/schemas.ts";
import type { Directory } from "../colyseus/directory.ts";
import type { HomeworkShelf } from "../homework/shelf.ts";
import type { LeagueShelf } from "../leagues/shelf.ts";
import { BODY_LIMITS, JOINS, PER_ADDRESS } from "../limits.ts";
import { hashToken } from "../secrets.ts";
import type { Services } from "../services.ts";
import { answer } from "./answer.ts";
import { expectBody, Rejection } from "./body.ts";
import { CreationQuota } from "./creators.ts";
import { createHomeworkApi } from "./homework-api.ts";
import { createLeagueApi } from "./league-api.ts";
import { networkOf, Quota, WrongCodes } from "./quota.ts";
import { route, tokenHashOf } from "./routes.ts";
import { expectUpload } from "./uploads.ts";

export interface ApiParts extends Services {
  readonly directory: Directory;
  readonly homework: HomeworkShelf;
  readonly leagues: LeagueShelf;
  describeServer(request: Request): ServerInfo;
  /** False while rooms cannot be looked up: during a shutdown, or without Redis. */
  isReady(): boolean;
}

/** Each route checks the size of a request, then its sender, and only then reads it. */
export function createApi(parts: ApiParts): Router {
  const { directory, homework, leagues, log, describeServer, isReady } = parts;
  const requests = new Quota(PER_ADDRESS.requests);
  const requestsWithoutRoom = new Quota(PER_ADDRESS.requestsWithoutRoom);
  const newRooms = new CreationQuota(PER_ADDRESS.newRooms, parts.store);
  const packs = new Quota(PER_ADDRESS.packs);
  const wrongCodes = new WrongCodes(PER_ADDRESS.wrongCodes);
  const joins = new Quota(JOINS.room);

  /**
   * An address that has tried too many codes learns nothing more about any, right or wrong. Those
   * behind it who hold a seat still get in.
   */
  async function inRoom(
    request: Request,
    handle: (code: string, tokenHash: string | null) => Promise<object>,
  ): Promise<object> {
    const code = parseCode(String(request.params.code));
    const tokenHash = tokenHashOf(request);
    if (request.headers.authorization && !tokenHash) return refuse("bad-request");
    if (await wrongCodes.areTooMany(request)) {
      const known = code && tokenHash && (await directory.call(code, "roleOf", tokenHash));
      if (!known || isRefusal(known) || !known.seated) return refuse("too-fast");
    }
    const result = code ? await handle(code, tokenHash) : refuse("no-such-room");
    if ("refused" in result && result.refused === "no-such-room")
      await wrongCodes.note(request, code);
    return result;
  }

  const api = Router();
  api.use(async (request, response, next) => {
    response.setHeader("Cache-Control", "no-store");
    // Each move of homework is a request, and neither it nor a league needs Redis.
    const needsNoRoom = /^\/(homework|leagues)/.test(request.path);
    if (!(await (needsNoRoom ? requestsWithoutRoom : requests).spend(networkOf(request))))
      return answer(response, refuse("too-fast"));
    return needsNoRoom || isReady() ? next() : answer(response, refuse("unreachable"));
  });

  api.get("/server", route(describeServer));

  api.post(
    "/rooms",
    route(async (request) => {
      const read = expectBody(request, BODY_LIMITS.small, newRoomSchema);
      const tokenHash = tokenHashOf(request);
      if (!tokenHash) return refuse("bad-request");
      const { creator, ...wanted } = await read();
      const create = (): Promise<object> => directory.create(tokenHash, wanted);
      const made = await newRooms.within(request, creator ? hashToken(creator) : tokenHash, create);
      return made ?? refuse("too-many-rooms");
    }),
  );

  api.get(
    "/rooms/:code",
    route((request) => inRoom(request, (code) => directory.call(code, "describe"))),
  );

  api.post(
    "/rooms/:code/seats",
    route((request) => {
      const read = expectBody(request, BODY_LIMITS.small, seatSchema);
      return inRoom(request, async (code, tokenHash) => {
        const wanted = await read();
        const reserve = (): Promise<object> => directory.reserve(code, tokenHash, wanted);
        if (!tokenHash || wanted.screen) return reserve();
        const role = await directory.call(code, "roleOf", tokenHash);
        if (isRefusal(role)) return role;
        if (role.seated) return reserve();
        return (
          (await joins.within(`${networkOf(request)} ${code}`, reserve)) ?? refuse("too-many-joins")
        );
      });
    }),
  );

  api.put(
    "/rooms/:code/pack",
    route((request) => {
      const upload = expectUpload(request, BODY_LIMITS.pack, packSchema);
      return inRoom(request, async (code, tokenHash) => {
        if (!tokenHash) return refuse("bad-request");
        const role = await directory.call(code, "roleOf", tokenHash);
        if (isRefusal(role)) return role;
        if (!role.hosting) return refuse("not-host");
        return upload(async ({ pack }) => {
          const set = (): Promise<object> => directory.call(code, "setPack", tokenHash, pack);
          return (
            (await (pack ? packs.within(networkOf(request), set) : set())) ?? refuse("too-fast")
          );
        });
      });
    }),
  );

  api.get(
    "/rooms/:code/matches/:number",
    compression(),
    route((request) =>
      inRoom(request, (code, tokenHash) =>
        directory.call(
          code,
          "replay",
          Number(request.params.number),
          tokenHash,
          REPLAY_PARTS.find((part) => part === request.query.part) ?? "all",
        ),
      ),
    ),
  );

  api.get(
    "/rooms/:code/matches/:number/report{/:seat}",
    compression(),
    route((request) => {
      const { number, seat } = request.params;
      const wanted = {
        match: Number(number),
        seat: seat ? Number(seat) : null,
        show: request.query.show === "true",
      };
      return inRoom(request, (code, tokenHash) =>
        directory.call(code, "report", tokenHash, wanted),
      );
    }),
  );
  api.use("/homework", createHomeworkApi(homework));
  api.use("/leagues", createLeagueApi(leagues));

  api.use((_, response) => void response.status(404).json(refuse("bad-request")));

  const failed: ErrorRequestHandler = (error, _, response, _next) => {
    if (error?.status >= 400 && error.status < 500) {
      const failure = error instanceof Rejection ? error.failure : refuse("bad-request");
      return void response.status(error.status).json(failure);
    }
    log.error({ err: error }, "a request failed");
    answer(response, refuse("unreachable"));
  };
  return api.use(failed);
}
