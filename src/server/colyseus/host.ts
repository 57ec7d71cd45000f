import type { IncomingMessage, Server } from "node:http";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { setLogger } from "@colyseus/core/Logger";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { HomeworkStreams } from "../homework/streams.ts";
import { isOwnOrigin } from "../http/security.ts";
import type { ArenaStreams } from "../ladder/arenas.ts";
import { MAX_MESSAGE_BYTES } from "../limits.ts";
import type { ServerOptions } from "../options.ts";
import type { Cluster } from "./cluster.ts";
import { Directory } from "./directory.ts";

/** The rooms of this process, and of its cluster if it has one. */
export interface RoomHost {
  readonly directory: Directory;
  readonly cluster: Cluster | null;
  /** False while rooms cannot be looked up: during a shutdown, or without Redis. */
  isReady(): boolean;
  counts(): { rooms: number; connections: number };
  accept(http: Server): Promise<void>;
  /** Saves every room's clock and sends its clients off to join again. */
  stop(): Promise<unknown>;
}

/**
 * Colyseus's matchmaker is a singleton, so a process holds one host. Its `Server` class is left
 * out, and with it the /matchmake routes: the only way into a room is through our own API.
 */
export async function hostRooms(
  options: ServerOptions,
  homework: HomeworkStreams,
  arenas: ArenaStreams,
): Promise<RoomHost> {
  const { services } = homework;
  setLogger(services.log);
  const cluster = options.redis
    ? await (await import("./cluster.ts")).joinCluster(options.redis, services.log)
    : null;
  const { presence, driver } = cluster ?? {
    presence: new LocalPresence(),
    driver: new LocalDriver(),
  };
  await matchMaker.setup(presence, driver, options.publicAddress);
  return {
    directory: new Directory(homework, arenas, options.maxRooms),
    cluster,
    isReady: () =>
      matchMaker.state === matchMaker.MatchMakerState.READY && (cluster?.isConnected() ?? true),
    counts: () => ({
      rooms: matchMaker.stats.local.roomCount,
      connections: matchMaker.stats.local.ccu,
    }),
    async accept(http) {
      new WebSocketTransport({
        noServer: true,
        maxPayload: MAX_MESSAGE_BYTES,
        // Rooms ping just their silent sockets.
        pingInterval: 0,
        verifyClient: ({ req }: { req: IncomingMessage }) => isOwnOrigin(req, options),
      }).attachToServer(http);
      await matchMaker.accept();
    },
    stop: () => matchMaker.gracefullyShutdown(),
  };
}
