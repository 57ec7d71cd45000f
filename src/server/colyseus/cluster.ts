import { type IRoomCache, matchMaker, type Presence } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Log } from "../log.ts";
import { reasonOf, SetupError } from "../setup-error.ts";
import type { HeldRoom } from "./held-room.ts";

/** The hash in which RedisDriver keeps each room's listing. */
const LISTINGS = "roomcaches";

/** Writes a listing, or deletes it if there is no third argument, unless another process owns it. */
const CHANGE_OWN = `
  local listing = redis.call("hget", KEYS[1], ARGV[1])
  if listing and cjson.decode(listing).processId ~= ARGV[2] then return 0 end
  if ARGV[3] then redis.call("hset", KEYS[1], ARGV[1], ARGV[3]) return 1 end
  return redis.call("hdel", KEYS[1], ARGV[1])`;

const RECONNECT_MS = 250;

/**
 * The stock driver lets the last writer win. Here only one of two racing restores gets the code,
 * and a stale copy of a room can neither overwrite nor remove the listing of the live one.
 */
class OwnedListings extends RedisDriver {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
  }

  async insert(room: IRoomCache): Promise<boolean> {
    return (await this.#redis.hsetnx(LISTINGS, room.roomId, JSON.stringify(room))) === 1;
  }

  persist(room: IRoomCache): Promise<boolean> {
    return this.#changeOwn(room.roomId, JSON.stringify(room));
  }

  /** Only counts of clients and locks change, and rooms are found by code alone. */
  async update(): Promise<boolean> {
    return true;
  }

  remove(roomId: string): Promise<boolean> {
    return this.#changeOwn(roomId);
  }

  async #changeOwn(roomId: string, ...listing: string[]): Promise<boolean> {
    const { processId } = matchMaker;
    return (await this.#redis.eval(CHANGE_OWN, 1, LISTINGS, roomId, processId, ...listing)) === 1;
  }
}

export interface Cluster {
  readonly presence: Presence;
  readonly driver: RedisDriver;
  isConnected(): boolean;
  ping(): Promise<boolean>;
  /** Lists this process and its rooms if Redis has lost them, and closes rooms that have moved. */
  reconcile(rooms: ReadonlySet<HeldRoom>): Promise<void>;
}

export async function joinCluster(url: string, log: Log): Promise<Cluster> {
  // Colyseus does not wait for many of its commands, so they queue during an outage, not fail.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  await new Promise((resolve, reject) => redis.once("ready", resolve).once("error", reject)).catch(
    (error) => {
      redis.disconnect();
      throw new SetupError(`Cannot use Redis (${reasonOf(error)}). Check --redis.`);
    },
  );
  const driver = new OwnedListings(redis);
  const isConnected = (): boolean => redis.status === "ready";
  let wasAway = false;
  redis.on("close", () => {
    wasAway = true;
  });

  return {
    presence: new RedisPresence(redis),
    driver,
    isConnected,
    ping: async () => isConnected() && (await redis.ping().catch(() => "")) === "PONG",
    async reconcile(rooms) {
      if (!isConnected()) return;
      const { processId } = matchMaker;
      if (wasAway) {
        wasAway = false;
        log.warn("Redis is back");
        // An old snapshot may list rooms that have closed since.
        for (const { roomId } of await driver.query({ processId })) {
          if (!matchMaker.getLocalRoomById(roomId)) await driver.remove(roomId);
        }
      }
      await matchMaker.stats.persist(true);
      const local = [...rooms];
      const listings = await driver.findByIds(local.map(({ roomId }) => roomId));
      if (listings.size < local.length) await matchMaker.restoreMissingRoomCaches();
      for (const room of local) {
        // The store fences such a room at its next commit, but a lobby may not make one for long.
        if ((listings.get(room.roomId)?.processId ?? processId) !== processId) void room.close();
      }
    },
  };
}
